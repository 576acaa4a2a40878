import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { recoveryCode } from "../../session/identity";
import { progress, syncProgress } from "../../session/progress";
import { Link } from "../../shared/browser/router";
import { serverless } from "../../shared/browser/site";
import { t } from "../../shared/words/language";
import { ladderRating, levelFor, streak, today } from "./ladder";

export function useSyncedProgress() {
  useEffect(() => void syncProgress(), [recoveryCode.value]);
  return progress.value;
}

export function LadderLine() {
  const { games } = progress.value;
  if (!games.length) return <p>{t("progress.no_games")}</p>;
  const rating = ladderRating(games);
  const wins = games.filter(({ won }) => won).length;
  return (
    <p>
      <b>{t("progress.rating", { rating, wins, games: games.length })}</b>{" "}
      {t("progress.suggested", { level: t(`level.${levelFor(rating)}`) })}
    </p>
  );
}

export function Summary({ children }: { children: ComponentChildren }) {
  const { puzzles, marks } = useSyncedProgress();
  const tried = puzzles.filter(({ id }) => !id.startsWith("day:"));
  const right = marks.reduce((sum, one) => sum + one.right, 0);
  const all = marks.reduce((sum, one) => sum + one.wrong, right);
  return (
    <section class="stack" aria-labelledby="progress">
      <h2 id="progress">{t("progress.title")}</h2>
      <LadderLine />
      <div class="row">
        <Link to="/solo" class="button small">
          {t("front.choose")}
        </Link>
      </div>
      <p hidden={!tried.length}>
        {t("progress.puzzles", { solved: tried.filter(({ solved }) => solved).length, tried: tried.length })}{" "}
        {t("progress.streak", { days: streak(puzzles, today()) })}
      </p>
      <p>{all ? t("progress.marks", { right, all }) : t("progress.no_marks")}</p>
      {!recoveryCode.value && <p class="hint">{t(serverless ? "progress.only_here" : "progress.local")}</p>}
      {children}
    </section>
  );
}
