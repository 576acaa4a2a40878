import type { Grade, GradedMove, Review } from "../../shared/protocol";
import type { Namer } from "../../shared/words/events";
import { t } from "../../shared/words/language";
import { tellDecider, tellDeed, tellGrade, tellSequel } from "./words";

interface Props {
  review: Review;
  name: Namer;
}

export const GradeTag = ({ of: { verdict } }: { of: Grade }) =>
  verdict === "fine" ? null : <b class={`grade-tag ${verdict}`}>{t(`verdict.${verdict}`)}</b>;

/** One move: what the player did, its grade on what they knew, and apart from that, what followed. */
export function Lesson({ move, review, name, brief }: Props & { move: GradedMove; brief?: boolean }) {
  const sequel = tellSequel(move, review, name);
  return (
    <>
      <p class="deed">{tellDeed(move, name)}</p>
      <p>
        <b>{t("review.then")}</b> <GradeTag of={move.grade} /> {!brief && tellGrade(move.grade, name)}
      </p>
      {sequel && (
        <p class="sequel">
          <b>{t("review.followed")}</b> {sequel}
        </p>
      )}
    </>
  );
}

export function WhatDecided({ review, name }: Props) {
  const { decider, graded, moves, costliest } = review;
  return (
    <>
      {decider && <p class="deed">{tellDecider(decider, name)}</p>}
      {graded && moves.length > 0 && costliest === null && <p>{t("review.clean")}</p>}
    </>
  );
}
