// Cuts a font whose URL ends in "?subset" down to the unicode-range that follows it in the stylesheet.
import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

function charactersOf(ranges) {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)]
    .flatMap(([, first, last = first]) => {
      const from = Number.parseInt(first, 16);
      const length = Number.parseInt(last, 16) - from + 1;
      return Array.from({ length }, (_, index) => String.fromCodePoint(from + index));
    })
    .join("");
}

export const fontSubsets = {
  name: "font-subsets",
  setup(build) {
    build.onResolve({ filter: /\.woff2\?subset$/ }, async ({ path: url, importer, kind, resolveDir }) => {
      const { path, errors } = await build.resolve(url.replace("?subset", ""), { kind, resolveDir });
      const styles = await readFile(importer, "utf8");
      const [, ranges] = styles.slice(styles.indexOf(url)).match(/unicode-range:([^;]+);/);
      return { path, errors, namespace: "subset", pluginData: charactersOf(ranges) };
    });
    build.onLoad({ filter: /./, namespace: "subset" }, async ({ path, pluginData }) => ({
      contents: await subsetFont(await readFile(path), pluginData, { targetFormat: "woff2" }),
      loader: "file",
    }));
  },
};
