import { useTable } from "../../session/context";
import type { Scene } from "../../shared/board/scene";
import type { Answer } from "../../shared/protocol";

export function useBox() {
  const at = useTable();
  const { box, table, send } = at;
  if (!box || !table.rules) throw new Error("No game with the real cards has begun");
  // Until the first President is known, nobody holds an office.
  const board = box.rounds.length ? box.board : { ...box.board, president: -1, pending: [] };
  const scene: Scene = { board, rounds: box.rounds, rules: table.rules, players: table.seats };
  const record = (answer: Answer | null) => send({ type: "record", after: box.answers, answer });
  return { ...at, box, scene, record };
}

/** Where the question is answered with a seat: the answer for each that can be picked. */
export function seatAnswers({ question, board }: ReturnType<typeof useBox>["box"]): Map<number, Answer> {
  if (question?.kind === "first_president") {
    return new Map(board.alive.map((seat) => [seat, { type: "first_president", seat }]));
  }
  const picks = question?.actions.filter((action) => "target" in action) ?? [];
  return new Map(picks.map((action) => [action.target, { type: "moved", action }]));
}
