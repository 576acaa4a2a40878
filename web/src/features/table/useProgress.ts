import { useEffect } from "preact/hooks";
import { gameNotes } from "../../session/notes";
import { rolesKnown, soloTable } from "../../session/playNow";
import { record, recordWin } from "../../session/progress";
import type { View } from "../../session/view";
import { ROLES } from "../../shared/protocol";
import { hasWon } from "../../shared/rules";

/** A solo game is a loss from its deal, until the player wins it in person. */
function noteLadder({ table, you, outcome }: View, seat: number) {
  const id = `${table.code}:${table.game}`;
  const role = outcome?.roles[seat];
  if (outcome) {
    const inPerson = you.result_seat === seat && !you.stood_in;
    if (inPerson && role && hasWon(role, outcome.reason)) void recordWin(id);
    return;
  }
  const kinds = new Set(table.seats.flatMap((one, at) => (at === seat ? [] : [!one.stand_in && one.bot])));
  const [level] = kinds;
  const dealt = soloTable(table.code).value?.role === null && table.options.preset !== "custom";
  if (dealt && kinds.size === 1 && (level === "casual" || level === "expert" || level === "master")) {
    record("games", { id, level, won: false });
  }
}

/** Marks on seats whose roles the player was shown would prove nothing. */
function noteMarks({ table, outcome, secrets }: View, seat: number) {
  if (!outcome || (table.game === 1 && rolesKnown(table.code).value)) return;
  const { marks } = gameNotes(table, seat);
  const hits = outcome.roles.flatMap((role, other) => {
    if (!marks[other] || secrets?.known_roles[other]) return [];
    return (marks[other] === "trusted") === (ROLES[role].party === "liberal");
  });
  const right = hits.filter(Boolean).length;
  if (hits.length) record("marks", { id: outcome.replay, right, wrong: hits.length - right });
}

export function useProgress(view: View | null | undefined) {
  useEffect(() => {
    if (!view?.board || view.you.seat === null) return;
    noteLadder(view, view.you.seat);
    noteMarks(view, view.you.seat);
  }, [view?.table.game, view?.table.stage]);
}
