import { stored } from "../shared/browser/stored";
import type { Level, Role } from "../shared/protocol";
import { range } from "../shared/range";
import { openWith } from "./opening";

/** What Play now deals. A first-timer gets the gentlest bots. */
export const soloChoice = stored<{ players: number; level: Level }>("solo", { players: 7, level: "casual" });

/** Set for a table that this browser opened to play alone. A chosen role makes it practice. */
export const soloTable = (code: string) => stored<{ role: Role | null } | null>(`solo:${code}`, null);

/** Set for a table whose first game goes on from a replay. */
export const rolesKnown = (code: string) => stored(`replayed:${code}`, false);

/** Unless it is to `start`, the table stops in its lobby. */
export function playNow(name: string, role: Role | null = null, start = true) {
  const { players, level: kind } = soloChoice.value;
  const bots = range(players - 1).map(() => ({ type: "add_bot", kind }) as const);
  return openWith(name, "alone", bots, start ? { type: "start", role } : null, (code) => {
    soloTable(code).value = { role };
  });
}
