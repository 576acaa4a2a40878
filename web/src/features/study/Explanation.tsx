import { namer } from "../../shared/board/scene";
import type { Puzzle } from "../../shared/protocol";
import { tilesInWords } from "../../shared/words/events";
import { listOf, t } from "../../shared/words/language";
import { storyOf } from "./Choices";
import { playersOf } from "./Exercise";

export function Explanation({ puzzle: { situation, question, theme, clues, teams } }: { puzzle: Puzzle }) {
  const name = namer(playersOf(situation));
  const names = (seats: number[]) => listOf(seats.map(name));
  const answer = question.answers[0] ?? [];
  const story = (liberals = 0) => (theme === "claim" ? tilesInWords(storyOf(question, liberals)) : "");
  return (
    <ol class="explanation">
      {clues.map(({ kind, seats, story: liberals, ...facts }, at) => (
        <li key={at}>
          {t(`clue.${kind}`, {
            ...facts,
            name: name(seats[0] ?? null),
            other: name(seats[1] ?? null),
            names: names(seats),
            story: story(liberals),
          })}
        </li>
      ))}
      {teams.length > 0 && (
        <li>
          {t("clue.teams", {
            count: situation.rules.fascists + 1,
            teams: teams.map((team) => team.map(name).join(" + ")).join("; "),
          })}
        </li>
      )}
      <li>
        <b>{t(`solution.${theme}`, { names: names(answer), ja: `${answer[0]}`, story: story(answer[0]) })}</b>
      </li>
    </ol>
  );
}
