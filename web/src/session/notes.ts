/** What a player notes about a table. None of it leaves the browser. */
import { stored } from "../shared/browser/stored";
import type { TableInfo } from "../shared/protocol";
import { inHand } from "./sharing";

export type Mark = "trusted" | "suspect";

interface GameNotes {
  deal: string;
  marks: Record<number, Mark | undefined>;
  roleSeen: boolean;
  /** Prompts for claims that the player has put aside. */
  withheld: string[];
  /** How many conflicts the ledger held when it was last in sight. */
  conflictsSeen?: number;
  pad?: string;
}

/** Notes last for one deal. */
export function gameNotes({ code, game }: TableInfo, seat: number | null) {
  const kept = stored<GameNotes | null>(inHand.value ? `notes:${code}:${seat}` : `notes:${code}`, null);
  const deal = `${game}:${seat}`;
  const notes: GameNotes =
    kept.value?.deal === deal ? kept.value : { deal, marks: {}, roleSeen: false, withheld: [] };
  return {
    ...notes,
    note(change: Partial<GameNotes>) {
      kept.value = { ...notes, ...change };
    },
  };
}
