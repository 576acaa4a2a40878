import { useGame } from "../../session/context";
import { soloChoice, soloTable } from "../../session/playNow";
import { progress } from "../../session/progress";
import { Link } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Review } from "../../shared/protocol";
import { Pending } from "../../shared/ui/Pending";
import { t } from "../../shared/words/language";
import { ladderRating, levelFor } from "../progress/ladder";
import { Lesson, WhatDecided } from "../review/Lesson";

function Ladder() {
  const { table } = useGame();
  const { games } = progress.value;
  if (!soloTable(table.code).value || !games.some(({ id }) => id === `${table.code}:${table.game}`))
    return null;
  const rating = ladderRating(games);
  const level = levelFor(rating);
  return (
    <Link to="/solo">
      {t("progress.now", { rating })}{" "}
      {level !== soloChoice.value.level && t("progress.suggested", { level: t(`level.${level}`) })}
    </Link>
  );
}

/** The player's turning point, at which the story of the game opens. */
export function YourGame({ replay, seat }: { replay: string; seat: number }) {
  const { name } = useGame();
  const id = replay.split("/").pop();
  const fetched = useFetched(() => api<Review>(`/reports/${id}?seat=${seat}`), [replay, seat]);
  const review = fetched.value;
  const move = review?.moves[review.turning_point ?? -1];
  return (
    <section class="your-game paper" aria-label={t("review.title")}>
      {review && move && <Lesson move={move} review={review} name={name} brief />}
      {review && !move && <WhatDecided review={review} name={name} />}
      <Pending of={fetched} waiting={t("review.waiting")} />
      <Ladder />
    </section>
  );
}
