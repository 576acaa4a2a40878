import type { TableInfo, You } from "../../shared/protocol";
import { t } from "../../shared/words/language";

export function consequenceOfLeaving(table: TableInfo, you: You): string {
  const playing = table.stage === "playing" && you.seat !== null;
  return t(playing ? "leave.during_game" : "leave.between_games");
}
