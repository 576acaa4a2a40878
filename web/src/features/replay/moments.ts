import type { GradedMove, Highlight, Replay, Review, Testimony } from "../../shared/protocol";

/** A stop in the story, shown on the board at `step`. */
export type Moment = { id: string; round: number; step: number } & (
  | { kind: "move"; move: GradedMove }
  | { kind: "lie"; lie: Testimony }
  | { kind: "highlight"; highlight: Highlight }
  | { kind: "end" }
);

/** The review's decider tells these more fully. */
const DECIDING: Highlight["kind"][] = ["hitler_elected", "shot_hitler", "chaos_decided", "merlin_found"];

/** The last move of that round, by when all of it has happened. */
const endOf = ({ steps }: Replay, round: number) =>
  steps.findLastIndex((_, at) => (steps[at - 1]?.board.round ?? 1) <= round);

function claimed(replay: Replay, { round, about }: Testimony) {
  const step = replay.steps.findIndex(({ events }) =>
    events.some((event) => event.type === "claimed" && event.round === round && event.about === about),
  );
  return step < 0 ? endOf(replay, round) : step;
}

/** The player's notable moves, or `every` one, among everybody's lies and the game's turns, in order of play. */
export function momentsOf(replay: Replay, review: Review | undefined, every: boolean): Moment[] {
  const moves = (review?.moves ?? []).flatMap((move, at): Moment[] =>
    every || move.grade.verdict !== "fine" || at === review?.setback
      ? [{ kind: "move", id: `move${at}`, round: move.grade.round, step: move.step, move }]
      : [],
  );
  const lies = replay.testimony.flatMap((lie, at): Moment[] =>
    lie.lie ? [{ kind: "lie", id: `lie${at}`, round: lie.round, step: claimed(replay, lie), lie }] : [],
  );
  const highlights = replay.turning_points.flatMap((highlight, at): Moment[] => {
    const { kind, round } = highlight;
    if (kind === "lie" || (review?.decider && DECIDING.includes(kind))) return [];
    return [{ kind: "highlight", id: `highlight${at}`, round, step: endOf(replay, round), highlight }];
  });
  const step = replay.steps.length - 1;
  const end: Moment = { kind: "end", id: "end", round: replay.steps[step]?.board.round ?? 1, step };
  const told = [...lies, ...moves, ...highlights];
  return [...told.sort((one, other) => one.round - other.round || one.step - other.step), end];
}

export const openingOf = (review: Review | undefined) =>
  typeof review?.turning_point === "number" ? `move${review.turning_point}` : "end";
