import type { useGame } from "../../session/context";
import { explainMark } from "../../shared/board/Tracks";
import { listOf, t } from "../../shared/words/language";

const MOST_NAMED = 3;

/** What is happening and who is awaited, or what is asked of this seat. */
export function headlineOf({ board, rounds, prompt, table, name }: ReturnType<typeof useGame>): {
  headline: string;
  detail?: string;
} {
  const { phase, pending } = board;
  const government = {
    president: name(board.president),
    chancellor: name(board.chancellor),
    name: name(pending[0] ?? null),
  };
  if (phase === "ended") return { headline: t("error.game_over") };
  if (table.paused) return { headline: t("pause.paused") };
  if (prompt) return { headline: t(`ask.${phase}`, government) };
  const headline = t(`wait.${phase}`, government);
  if (phase === "assassination") return { headline, detail: t("wait.stakes") };
  const power = rounds.at(-1)?.power;
  // Its scene is soon over, so a new power is explained for as long as it is awaited.
  if (power === phase && rounds.filter((row) => row.power === power).length === 1)
    return { headline, detail: explainMark(power, table.rules) };
  if (phase !== "election" || !pending.length) return { headline };
  const detail =
    pending.length > MOST_NAMED
      ? t("wait.ballots", { count: pending.length })
      : t("wait.voters", { names: listOf(pending.map(name)) });
  return { headline, detail };
}
