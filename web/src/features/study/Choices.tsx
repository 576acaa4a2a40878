import { useState } from "preact/hooks";
import { Ballot, PolicyTile } from "../../shared/art";
import { Person, Tiles } from "../../shared/board/pieces";
import type { Player } from "../../shared/board/scene";
import type { Party, Question } from "../../shared/protocol";
import { range } from "../../shared/range";
import { Button } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

export const storyOf = ({ options }: Question, liberals: number): Party[] =>
  range(options.length - 1).map((tile) => (tile < options.length - 1 - liberals ? "fascist" : "liberal"));

export const isRight = ({ answers }: Question, given: number[]) =>
  answers.some((answer) => answer.join() === [...given].sort((a, b) => a - b).join());

function Option({ question, option, players }: { question: Question; option: number; players: Player[] }) {
  const party = option ? "liberal" : "fascist";
  switch (question.control) {
    case "seat":
      return <Person is={players[option]} />;
    case "ballot":
      return (
        <>
          <Ballot face={option ? "ja" : "nein"} />
          <span class="unseen">{t(option ? "ballot.ja" : "ballot.nein")}</span>
        </>
      );
    case "tile":
      return (
        <>
          <PolicyTile face={party} />
          <span class="unseen">{t("tile.named", { party })}</span>
        </>
      );
    case "story":
      return <Tiles of={storyOf(question, option)} />;
    case "yes_no":
      return <>{t(option ? "yes" : "no")}</>;
    case "number":
      return <>{option}</>;
  }
}

interface Props {
  question: Question;
  players: Player[];
  onAnswer(given: number[]): void;
}

/** An answer takes a confirmation, since a puzzle has only one attempt. */
export function Choices({ question, players, onAnswer }: Props) {
  const [picked, setPicked] = useState<number[]>([]);
  const needed = question.answers[0]?.length ?? 1;
  const toggle = (at: number) =>
    setPicked(picked.includes(at) ? picked.filter((one) => one !== at) : [...picked, at].slice(-needed));
  return (
    <div class="answers">
      {question.options.map((option, at) => (
        <button
          key={at}
          type="button"
          class="answer"
          aria-pressed={picked.includes(at)}
          onClick={() => toggle(at)}
        >
          <Option question={question} option={option} players={players} />
        </button>
      ))}
      <Button
        look="primary"
        disabled={picked.length < needed}
        onClick={() => onAnswer(picked.map((at) => question.options[at] ?? 0))}
      >
        {t("confirm")}
      </Button>
    </div>
  );
}
