import { navigate } from "../shared/browser/router";
import { stored } from "../shared/browser/stored";
import type { Level, Role } from "../shared/protocol";
import { range } from "../shared/range";
import { openTable } from "./admission";
import type { Connection } from "./connection";

/** What Play now deals. A first-timer gets the gentlest bots. */
export const soloChoice = stored<{ players: number; level: Level }>("solo", { players: 7, level: "casual" });

/** Set for a table that this browser opened to play alone. A chosen role makes it practice. */
export const soloTable = (code: string) => stored<{ role: Role | null } | null>(`solo:${code}`, null);

/** Set for a table whose first game goes on from a replay. */
export const rolesKnown = (code: string) => stored(`replayed:${code}`, false);

let awaitingBots: string | null = null;

export async function playNow(name: string, role: Role | null = null) {
  awaitingBots = await openTable(name);
  soloTable(awaitingBots).value = { role };
  navigate(`/t/${awaitingBots}`);
}

export const wantsBots = (code: string) => awaitingBots === code;

/** The second half of `playNow`, which needs the table's socket. */
export async function fillWithBots({ send }: Connection, code: string) {
  awaitingBots = null;
  const { players, level: kind } = soloChoice.value;
  const seated = await Promise.all(range(players - 1).map(() => send({ type: "add_bot", kind })));
  if (seated.every(Boolean)) await send({ type: "start", role: soloTable(code).value?.role });
}
