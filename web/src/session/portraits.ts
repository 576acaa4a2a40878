import type { Player } from "../shared/board/scene";
import { stored } from "../shared/browser/stored";

/** A game file has no portraits, so the game just played keeps its faces through this. */
export const lastPortraits = stored<{ replay: string; portraits: number[] } | null>("last-cast", null);

/** Where this tab saw each game end. Not stored, or a TV could be led back to a player's seat. */
export const endedAt = new Map<string | undefined, string>();

export function playersOf(names: string[], replay?: string): Player[] {
  const portraits = lastPortraits.value?.replay === replay ? lastPortraits.value?.portraits : undefined;
  return names.map((name, seat) => ({ name, portrait: portraits?.[seat] ?? seat }));
}
