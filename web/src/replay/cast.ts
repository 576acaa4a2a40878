import type { Player } from "../board/scene";
import { stored } from "../browser/stored";

/** A game file has no portraits and names no table, so the game just played keeps them through this. */
export const lastCast = stored<{ replay: string; table: string; portraits: number[] } | null>(
  "last-cast",
  null,
);

/** The path of the table at which this browser saw the game end. */
export const tableOf = (replay?: string) =>
  lastCast.value?.replay === replay ? lastCast.value?.table : undefined;

export function castOf(names: string[], replay?: string): Player[] {
  const portraits = lastCast.value?.replay === replay ? lastCast.value?.portraits : undefined;
  return names.map((name, seat) => ({ name, portrait: portraits?.[seat] ?? seat }));
}
