// Bundles the client: `node build.mjs [--out DIR]`.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync, gzipSync } from "node:zlib";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import * as esbuild from "esbuild";

const root = path.dirname(fileURLToPath(import.meta.url));
const localesDir = path.join(root, "src/locales");
const TEXT_FILE = /\.(html|js|css|svg)$/;

/** The module `virtual:locales`, in which each file of src/locales is a lazy chunk. */
async function localeIndex() {
  const files = (await readdir(localesDir)).filter((file) => file.endsWith(".json")).sort();
  const entries = await Promise.all(
    files.map(async (file) => {
      const code = path.basename(file, ".json");
      const name = JSON.parse(await readFile(path.join(localesDir, file), "utf8"))["language.name"] ?? code;
      const load = `() => import(${JSON.stringify(`./${file}`)}).then((module) => module.default)`;
      return `${JSON.stringify(code)}: { name: ${JSON.stringify(name)}, load: ${load} }`;
    }),
  );
  return `export const locales = { ${entries.join(", ")} };`;
}

/** Messages become functions here, since compiling them in the browser would need eval. */
async function compileLocale(file) {
  const format = new MessageFormat(path.basename(file, ".json"));
  const messages = JSON.parse(await readFile(file, "utf8"));
  const errors = Object.entries(messages).flatMap(([key, message]) => {
    try {
      format.compile(message);
      return [];
    } catch (error) {
      return [{ text: `${path.basename(file)}, "${key}": ${error.message}` }];
    }
  });
  return errors.length ? { errors } : { contents: compileModule(format, messages), resolveDir: root };
}

const locales = {
  name: "locales",
  setup(build) {
    build.onResolve({ filter: /^virtual:locales$/ }, () => ({ path: "index", namespace: "locales" }));
    build.onLoad({ filter: /^index$/, namespace: "locales" }, async () => ({
      contents: await localeIndex(),
      resolveDir: localesDir,
    }));
    build.onLoad({ filter: /\.json$/ }, (file) =>
      path.dirname(file.path) === localesDir ? compileLocale(file.path) : undefined,
    );
  },
};

/** Fills src/index.html with links to the hashed files. */
async function page({ outputs }) {
  const url = (file) => `/assets/${path.basename(file)}`;
  const [script, entry] = Object.entries(outputs).find(([, output]) => output.entryPoint === "src/main.tsx");
  const icon = Object.keys(outputs).find((file) => /favicon-\w+\.svg$/.test(file));
  const chunks = entry.imports.filter(({ kind }) => kind === "import-statement");
  const tags = [
    `<link rel="icon" type="image/svg+xml" href="${url(icon)}">`,
    `<link rel="stylesheet" href="${url(entry.cssBundle)}">`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${url(chunk.path)}">`),
    `<script type="module" src="${url(script)}"></script>`,
  ];
  const template = await readFile(path.join(root, "src/index.html"), "utf8");
  return template.replace("<!-- assets -->", tags.join("\n    "));
}

async function emit(file, contents) {
  await writeFile(file, contents);
  if (TEXT_FILE.test(file)) {
    await writeFile(`${file}.gz`, gzipSync(contents, { level: 9 }));
    await writeFile(`${file}.br`, brotliCompressSync(contents));
  }
}

const { values } = parseArgs({ options: { out: { type: "string" } } });
const out = path.resolve(values.out ?? path.join(root, "../src/secret_hitler/server/static"));
const assets = path.join(out, "assets");

const { outputFiles, metafile } = await esbuild.build({
  absWorkingDir: root,
  entryPoints: ["src/main.tsx", "src/shared/art/favicon.svg"],
  outdir: assets,
  publicPath: "/assets",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  // Chrome needs 108 for dvh, Firefox 121 for :has(), and Safari 16 for container units.
  target: ["es2022", "chrome108", "firefox121", "safari16"],
  plugins: [locales],
  metafile: true,
  write: false,
});

// Only a build that succeeded replaces the last one.
await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
await Promise.all(outputFiles.map((file) => emit(file.path, file.contents)));
await emit(path.join(out, "index.html"), await page(metafile));
console.log(`Built ${outputFiles.length + 1} files in ${out}`);
