// Bundles the client: `node build.mjs [--out DIR] [--game PACKAGE]`.
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { fontSubsets } from "./bundling/fonts.mjs";
import { generated } from "./bundling/generated.mjs";
import { shortHash } from "./bundling/hash.mjs";
import { installing } from "./bundling/installing.mjs";
import { compile, keysUsedBy, readLocales } from "./bundling/messages.mjs";
import { runtime } from "./bundling/runtime.mjs";

const TEXT_FILE = /\.(html|js|json|css|svg)$/;
const SITE_POLICY =
  "default-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'";
const root = path.dirname(fileURLToPath(import.meta.url));
const { values } = parseArgs({ options: { out: { type: "string" }, game: { type: "string" } } });
const out = path.resolve(values.out ?? path.join(root, "../src/secret_hitler/server/static"));
const game = path.resolve(values.game ?? path.join(root, "../src/secret_hitler"));
const assets = path.join(out, "assets");
const has = (file) => existsSync(path.join(root, file));

/** Bundles the modules in `sources`, by name, and any other entry points in `options`. */
function bundle(sources, { entryPoints = [], ...options }) {
  return esbuild.build({
    absWorkingDir: root,
    entryPoints: [
      ...Object.keys(sources).map((name) => ({ in: `generated:${name}`, out: name })),
      ...entryPoints,
    ],
    outdir: assets,
    loader: { ".woff2": "file", ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    // Chrome needs 108 for dvh, Firefox 121 for :has(), and Safari 16 for container units.
    target: ["es2022", "chrome108", "firefox121", "safari16"],
    plugins: [generated(sources, root), fontSubsets],
    metafile: true,
    write: false,
    ...options,
  });
}

/** The script and styles of the first load, and of each feature that has an index.ts and so loads later. */
async function bundleCode() {
  const folders = await readdir(path.join(root, "src/features"));
  const names = folders.filter((name) => has(`src/features/${name}/index.ts`)).sort();
  const stylesOf = (name) => `src/features/${name}/index.css`;
  // Each feature imports main too, or esbuild would cut main into a chunk for each set of its users.
  const entry = (name) => `import "./src/main"; export * from "./src/features/${name}";`;
  const { outputFiles, metafile } = await bundle(
    Object.fromEntries(names.map((name) => [name, entry(name)])),
    {
      entryPoints: [
        { in: "src/main.css", out: "main" },
        { in: "src/shared/art/favicon.svg", out: "favicon" },
        ...names.map((name) => ({ in: stylesOf(name), out: name })).filter((styles) => has(styles.in)),
      ],
      splitting: true,
      entryNames: "[name]-[hash]",
      chunkNames: "[name]-[hash]",
    },
  );

  const outputs = Object.entries(metafile.outputs).map(([file, output]) => ({ ...output, file }));
  const find = (test) => path.basename(outputs.find(test).file);
  const builtFrom = (source) => find(({ entryPoint }) => entryPoint === source);
  const main = find(({ inputs }) => "src/main.tsx" in inputs);
  function filesOf(name) {
    const { file, imports } = outputs.find(({ entryPoint }) => entryPoint === `generated:${name}`);
    const scripts = [file, ...imports.map((chunk) => chunk.path)].map((script) => path.basename(script));
    return {
      scripts: scripts.filter((script) => script !== main),
      styles: has(stylesOf(name)) ? builtFrom(stylesOf(name)) : undefined,
    };
  }
  return {
    outputFiles,
    main,
    styles: builtFrom("src/main.css"),
    icon: find(({ inputs }) => "src/shared/art/favicon.svg" in inputs),
    features: Object.fromEntries(names.map((name) => [name, filesOf(name)])),
  };
}

/** A file CODE-PART-VERSION.js for each language and part: "main", or a feature for what main lacks. */
async function bundleMessages(locales, code) {
  const textOf = (script) => code.outputFiles.find((file) => path.basename(file.path) === script).text;
  const keys = Object.keys(locales.en);
  const main = keysUsedBy(textOf(code.main), keys);
  const rest = keys.filter((key) => !main.includes(key));
  const parts = Object.entries(code.features)
    .map(([name, { scripts }]) => [name, keysUsedBy(scripts.map(textOf).join(), rest)])
    .concat([["main", main]]);
  const sources = {};
  for (const [language, messages] of Object.entries(locales)) {
    for (const [part, used] of parts) {
      const entries = Object.entries(messages).filter(([key]) => used.includes(key));
      sources[`${language}-${part}`] = compile(language, Object.fromEntries(entries));
    }
  }
  const { outputFiles } = await bundle(sources, {});
  const texts = outputFiles.map(({ text }) => text).join();
  const version = shortHash(texts);
  const versioned = (file) => ({
    path: file.path.replace(/\.js$/, `-${version}.js`),
    contents: file.contents,
  });
  return { outputFiles: outputFiles.map(versioned), version };
}

/** Fills src/index.html with links to the first load, and the manifest that names all other files. */
async function page({ icon, styles, main }, manifest, more) {
  const tags = [
    ...more,
    `<link rel="icon" type="image/svg+xml" href="/assets/${icon}">`,
    `<link rel="stylesheet" href="/assets/${styles}">`,
    `<script type="application/json" id="manifest">${JSON.stringify(manifest)}</script>`,
    `<script type="module" src="/assets/${main}"></script>`,
  ];
  const template = await readFile(path.join(root, "src/index.html"), "utf8");
  return template.replace("<!-- assets -->", tags.join("\n    "));
}

/** For a static site, which may lie in any folder and has no headers of ours. */
const withoutServer = (html) =>
  html
    .replace("<html", "<html data-serverless")
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${SITE_POLICY}">\n    <title>`)
    .replaceAll('="/', '="./');

async function emit(file, contents) {
  await writeFile(file, contents);
  if (TEXT_FILE.test(file)) {
    await writeFile(`${file}.gz`, gzipSync(contents, { level: 9 }));
    // The best would take seconds for the worker's script alone.
    const params = { [constants.BROTLI_PARAM_QUALITY]: contents.length > 500_000 ? 6 : 11 };
    await writeFile(`${file}.br`, brotliCompressSync(contents, { params }));
  }
}

const locales = await readLocales(path.join(root, "src/locales"));
const code = await bundleCode();
const messages = await bundleMessages(locales, code);
const languages = Object.entries(locales).map(([code, { "language.name": name = code }]) => ({ code, name }));
const app = await installing(root);
const appFiles = app.files.map((file) => ({ ...file, path: path.join(out, file.path) }));
const host = await runtime(root, game);
const ofThePage = [...code.outputFiles, ...messages.outputFiles, ...appFiles];
const rest = ofThePage.flatMap((file) =>
  path.dirname(file.path) === assets ? path.basename(file.path) : [],
);
const list = JSON.stringify({ ...host.list, rest });
const listName = `files-${shortHash(list)}.json`;
const ofTheHost = [...host.files, { file: listName, contents: list }];
const files = [
  ...ofThePage,
  ...ofTheHost.map(({ file, contents }) => ({ path: path.join(assets, file), contents })),
];

// Only a build that succeeded replaces the last one.
await rm(assets, { recursive: true, force: true });
await mkdir(assets, { recursive: true });
await Promise.all(files.map((file) => emit(file.path, file.contents)));
const manifest = { languages, messages: messages.version, features: code.features, files: listName };
// The page names each file by its contents, or names one that does, so its hash covers them all.
const build = shortHash(await page(code, manifest, app.tags));
const html = await page(code, { ...manifest, build }, app.tags);
await emit(path.join(out, "index.html"), html);
await writeFile(path.join(out, "site.html"), withoutServer(html));
await emit(path.join(out, "build.txt"), build);
console.log(`Built ${files.length + 3} files in ${out}`);
