// Runs tests/*.test.ts with Node's own runner, after esbuild has made JavaScript of them.
import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { generated } from "../bundling/generated.mjs";
import { compile, readLocales } from "../bundling/messages.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const locales = await readLocales(path.join(root, "src/locales"));
const messages = Object.fromEntries(Object.entries(locales).map(([code, all]) => [code, compile(code, all)]));
const outdir = await mkdtemp(path.join(tmpdir(), "secret-hitler-tests-"));
try {
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["tests/*.test.ts"],
    inject: ["tests/browser.ts"],
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    sourcemap: "inline",
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [generated(messages, root)],
  });
  const files = (await readdir(outdir)).map((file) => path.join(outdir, file));
  const flags = ["--enable-source-maps", "--no-warnings", "--test", "--test-reporter=spec"];
  process.exitCode =
    spawnSync(process.execPath, [...flags, ...files], { cwd: root, stdio: "inherit" }).status ?? 1;
} finally {
  await rm(outdir, { recursive: true });
}
