// What a browser needs to put the page on a home screen: its description, icons and service worker.
import { readFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import { shortHash } from "./hash.mjs";

const ICON_SIZES = [192, 512];

async function icon(root, size) {
  const contents = await readFile(path.join(root, `src/shared/art/icon-${size}.png`));
  return { path: `assets/icon-${size}-${shortHash(contents)}.png`, contents, size };
}

/** Files by their path on the site, and the tags that the page needs. */
export async function installing(root) {
  const icons = await Promise.all(ICON_SIZES.map((size) => icon(root, size)));
  const worker = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["src/worker/sw.ts"],
    define: { ICON: JSON.stringify(icons[0].path) },
    bundle: true,
    minify: true,
    write: false,
  });
  const description = {
    name: "Secret Hitler",
    start_url: "./",
    display: "standalone",
    background_color: "#211c1a",
    theme_color: "#211c1a",
    icons: icons.map(({ path, size }) => ({
      src: path,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  };
  return {
    files: [
      ...icons,
      { path: "preview.jpg", contents: await readFile(path.join(root, "src/shared/art/preview.jpg")) },
      { path: "sw.js", contents: worker.outputFiles[0].contents },
      { path: "manifest.json", contents: JSON.stringify(description) },
    ],
    tags: [
      '<link rel="manifest" href="/manifest.json">',
      `<link rel="apple-touch-icon" href="/${icons[0].path}">`,
    ],
  };
}
