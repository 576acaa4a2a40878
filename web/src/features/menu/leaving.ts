import { isPlaying } from "../../session/sharing";
import type { TableInfo, You } from "../../shared/protocol";
import { isolate, t } from "../../shared/words/language";

function whatBecomesOfTheSeat({ stage, rated, options }: TableInfo, you: You): string {
  if (stage !== "playing" || options.box || !isPlaying(you)) return t("leave.between_games");
  return t(rated ? "leave.rated_game" : "leave.during_game");
}

function whoGetsTheResult({ stage, rated, seats }: TableInfo, you: You): string | null {
  if (stage !== "playing") return null;
  if (you.result_seat !== null) return t(rated ? "leave.rated_result" : "leave.your_result");
  const held = you.seat === null ? undefined : seats[you.seat];
  if (!held?.result_for) return null;
  // Under anonymous names the server does not say who was dealt the seat.
  if (held.result_for.member === held.member) return t("leave.not_your_result");
  return t("leave.their_result", { name: isolate(held.result_for.name) });
}

export const consequenceOfLeaving = (table: TableInfo, you: You): string =>
  [
    whatBecomesOfTheSeat(table, you),
    whoGetsTheResult(table, you),
    you.sharers.length > 0 && t("leave.sharers"),
    you.host && t("leave.host"),
  ]
    .filter(Boolean)
    .join(" ");
