// What a browser needs to run the host: Python, its libraries, the game's own package, and the chat reader.
import { existsSync, statSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { loadPyodide } from "pyodide";
import { shortHash } from "./hash.mjs";

const READER = "talk/reader/weights.npz";
/** The parts of the package that need a server or a terminal. */
const ELSEWHERE = /^(server|cli|lab|club|__main__)\b|__pycache__|NOTICE$/;

async function filesIn(folder) {
  const names = await readdir(folder, { recursive: true });
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return files.map((name) => name.replaceAll(path.sep, "/")).sort();
}

/** Calls a function of pack.py, which finds `folder` at /input. */
async function pack(root, folder, name, ...inputs) {
  const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // no columns in tracebacks
  python.mountNodeFS("/input", folder);
  python.runPython(await readFile(path.join(root, "bundling/pack.py"), "utf8"));
  return python.globals
    .get(name)(...inputs)
    .toJs();
}

/**
 * A file server may compress nothing, so the page unzips these itself. Each is named by what it was made from,
 * and kept for the next build.
 */
async function part(root, name, sources, make) {
  const contents = await Promise.all(
    [path.join(root, "bundling/pack.py"), ...sources].map((file) => readFile(file)),
  );
  const hashes = contents.map((bytes, at) => shortHash(bytes) + path.basename(sources[at - 1] ?? ""));
  const file = `${name}-${shortHash(hashes.join())}.bin`;
  const cache = path.join(root, "node_modules/.cache/runtime", name);
  if (existsSync(path.join(cache, file))) return { file, contents: await readFile(path.join(cache, file)) };
  const made = gzipSync(await make());
  await rm(cache, { recursive: true, force: true });
  await mkdir(cache, { recursive: true });
  await writeFile(path.join(cache, `${process.pid}`), made);
  await rename(path.join(cache, `${process.pid}`), path.join(cache, file));
  return { file, contents: made };
}

async function workerScript(root, pyodide) {
  const { info } = JSON.parse(await readFile(path.join(pyodide, "pyodide-lock.json"), "utf8"));
  const { outputFiles } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["src/worker/host.ts"],
    define: { LOCK_FILE: JSON.stringify({ info, packages: {} }) },
    external: ["node:*", "ws", "functools"], // what Pyodide asks for under Node alone
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    logOverride: { "direct-eval": "silent" },
    write: false,
  });
  const [{ contents }] = outputFiles;
  return { file: `host-${shortHash(contents)}.js`, contents };
}

/** The files to write, and the list by which the page finds them. `game` is the package's folder. */
export async function runtime(root, game) {
  const pyodide = path.join(root, "node_modules/pyodide");
  const wheels = path.join(root, "node_modules/.cache/wheels");
  if (!existsSync(wheels))
    throw new Error("The browser's Python packages are missing. Run ./play or ./check once.");
  const wasm = path.join(pyodide, "pyodide.asm.wasm");
  const wheelNames = await filesIn(wheels);
  const own = (await filesIn(game)).filter((name) => !ELSEWHERE.test(name) && name !== READER);
  const parts = {
    python: await part(root, "python", [wasm], () => readFile(wasm)),
    stdlib: await part(root, "stdlib", [path.join(pyodide, "python_stdlib.zip")], () =>
      pack(root, pyodide, "pack_libraries", ["/input/python_stdlib.zip"]),
    ),
    libraries: await part(
      root,
      "libraries",
      [wasm, ...wheelNames.map((name) => path.join(wheels, name))],
      () =>
        pack(
          root,
          wheels,
          "pack_libraries",
          wheelNames.map((name) => `/input/${name}`),
        ),
    ),
    game: await part(root, "game", [wasm, ...own.map((name) => path.join(game, name))], () =>
      pack(
        root,
        path.dirname(game),
        "pack_folder",
        "/input",
        own.map((name) => `secret_hitler/${name}`),
      ),
    ),
  };
  const worker = await workerScript(root, pyodide);
  const reader = await readFile(path.join(game, READER));
  const listed = ({ file, contents }) => ({ name: file, size: contents.length });
  return {
    files: [worker, ...Object.values(parts)],
    list: {
      worker: worker.file,
      parts: Object.fromEntries(Object.entries(parts).map(([name, one]) => [name, listed(one)])),
      reader: listed({ file: `reader-${shortHash(reader)}.bin`, contents: reader }),
    },
  };
}
