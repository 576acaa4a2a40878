import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

/** The files that biome.json refuses under `rule`, among ones that each make one import. */
function refused(rule: string, imports: Record<string, string>): string[] {
  const folder = mkdtempSync(path.join(tmpdir(), "secret-hitler-layers-"));
  copyFileSync("biome.json", path.join(folder, "biome.json"));
  for (const [file, target] of Object.entries(imports)) {
    mkdirSync(path.dirname(path.join(folder, "src", file)), { recursive: true });
    writeFileSync(path.join(folder, "src", file), `import { x } from "${target}";\nexport const y = x;\n`);
  }
  const biome = [path.resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=github"];
  const { stdout } = spawnSync(process.execPath, biome, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const errors = stdout
    .replaceAll("\\", "/")
    .matchAll(new RegExp(`::error title=\\S+/${rule},file=\\S*?src/([^,]+)`, "g"));
  return [...errors].map(([, file]) => file).sort();
}

test("an import against the layers fails the check, and one along them passes", () => {
  const against = {
    "a.tsx": "./features/lobby/Lobby",
    "features/game/a.ts": "../table/TopBar",
    "features/game/b.ts": "../ending",
    "features/table/a.ts": "../lobby/Lobby",
    "features/talk/a.ts": "../members/Scores",
    "session/a.ts": "../features/game/Game",
    "shared/ui/a.ts": "../../session/context",
  };
  const along = {
    "features/game/c.ts": "../talk/Chat",
    "features/table/b.ts": "../game/Game",
    "features/talk/b.ts": "../../session/context",
    "session/b.ts": "../shared/rules",
  };
  assert.deepEqual(refused("noRestrictedImports", { ...against, ...along }), Object.keys(against));
});

test("a circle of imports fails the check", () => {
  const circle = { "shared/a.ts": "./b", "shared/b.ts": "./a" };
  assert.deepEqual(refused("noImportCycles", circle), Object.keys(circle));
});
