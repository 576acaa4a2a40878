import type { Player } from "../shared/board/scene";
import type { ActKind, Handover, Highlight, Review } from "../shared/protocol";
import { tellHighlight } from "../shared/words/highlights";
import { isolate, t } from "../shared/words/language";

/** `holder` is a place in the review's list of everyone who played a seat. */
export function playerOf(review: Review, holder: number): Player {
  const { seat = 0, name = t("someone"), portrait, stand_in } = review.holders[holder] ?? {};
  return { name: stand_in ? t("holder.stand_in", { name }) : name, portrait: portrait ?? seat };
}

const dealt = (review: Review, seat: number) => review.holders.findIndex((holder) => holder.seat === seat);

export function authorOf(review: Review, round: number, seat: number, kind: ActKind) {
  const act = review.acts.find((act) => act.round === round && act.seat === seat && act.kind === kind);
  return playerOf(review, act?.by ?? dealt(review, seat));
}

export function tellHandover(review: Review, handover: Handover) {
  const [before, after] = [review.holders[handover.before], review.holders[handover.after]];
  const kind = after?.stand_in ? "bot_stands_in" : after?.name === before?.name ? "reclaimed" : "took_over";
  return t(`notice.${kind}`, { name: isolate(after?.name ?? ""), other: isolate(before?.name ?? "") });
}

/** Whoever played one of a highlight's two seats at the time. */
function playerIn(review: Review, { seat, by, other_by }: Highlight, at: number) {
  return playerOf(review, (at === seat ? by : other_by) ?? dealt(review, at));
}

export const tellCredited = (review: Review, highlight: Highlight) =>
  tellHighlight(highlight, (at) => isolate(at === null ? "" : playerIn(review, highlight, at).name));

/** "Vega was Eli", for each person in an anonymous game. */
export const tellAliases = ({ holders }: Review) => [
  ...new Set(
    holders.flatMap(({ alias, name }) =>
      alias ? t("holder.alias", { alias: isolate(alias), name: isolate(name) }) : [],
    ),
  ),
];
