import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useGame } from "../../session/context";
import { playerIn, tellAliases, tellCredited } from "../../session/holders";
import { endedAt } from "../../session/portraits";
import { BoardBackdrop, Icon, VictorySeal } from "../../shared/art";
import { Face } from "../../shared/board/pieces";
import { Tracks } from "../../shared/board/Tracks";
import { Link } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Result, Review } from "../../shared/protocol";
import { hasWon } from "../../shared/rules";
import { Button } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { knownHighlights } from "../../shared/words/highlights";
import { t } from "../../shared/words/language";
import { Scores } from "../members/Scores";

const HIGHLIGHTS = 3;

function Highlights({ review }: { review: Review }) {
  return (
    <ol class="highlights" aria-label={t("replay.highlights")}>
      {knownHighlights(review.highlights)
        .slice(0, HIGHLIGHTS)
        .map((highlight, index) => (
          <li key={index} class="paper">
            {highlight.seat === null ? (
              <Icon name="chaos" />
            ) : (
              <Face of={playerIn(review, highlight, highlight.seat)} />
            )}
            <span>
              <b>{t("round.number", { round: highlight.round })}</b> {tellCredited(review, highlight)}
            </span>
          </li>
        ))}
    </ol>
  );
}

export function Ending({ outcome, seats }: { outcome: Result; seats?: ComponentChildren }) {
  const { table, board, rules, you, tv, send } = useGame();
  const { run } = useRequest();
  const { winner, reason, roles, replay } = outcome;
  const role = you.seat === null ? undefined : roles[you.seat];
  const review = useFetched(() => api<Review>(replay), [replay]).value;
  const aliases = review ? tellAliases(review) : [];
  const maySit = !tv && you.member !== null && !you.in_next_game;
  const newcomer = you.in_next_game && you.seat === null;
  // Among bots there is nobody to wait for in the lobby.
  const alone =
    !table.cannot_start &&
    !table.watchers.length &&
    table.seats.every(({ member, bot }) => bot || member === you.member);
  const awaited = table.host === null ? "no_host" : newcomer ? "seated" : "waiting";

  useLayoutEffect(() => {
    endedAt.set(replay, location.pathname);
  }, [replay]);

  return (
    <div class="ending">
      <div class={`victory ${winner}`}>
        <BoardBackdrop party={winner} />
        <VictorySeal party={winner} class="seal" />
        <div>
          <h2>{t(`winner.${winner}`)}</h2>
          <p>
            {t(`reason.${reason}`)} {role && <b>{t(hasWon(role, reason) ? "ending.won" : "ending.lost")}</b>}
          </p>
        </div>
      </div>
      {review && <Highlights review={review} />}
      {aliases.length > 0 && (
        <ul class="aliases paper">
          {aliases.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {seats}
      <div class="ending-actions">
        {you.host && (
          <Button look="primary" onClick={() => run(() => send({ type: alone ? "start" : "rematch" }))}>
            {t("ending.again")}
          </Button>
        )}
        {maySit && (
          <Button look={you.host ? undefined : "primary"} onClick={() => run(() => send({ type: "sit" }))}>
            {t("door.sit")}
          </Button>
        )}
        <Link to={replay} class="button">
          <Icon name="play" /> {t("ending.replay")}
        </Link>
        {you.host && alone && (
          <Button look="small" onClick={() => run(() => send({ type: "rematch" }))}>
            {t("ending.change")}
          </Button>
        )}
        {!you.host && <p>{t(`ending.${awaited}`)}</p>}
      </div>
      {!tv && (
        <>
          <Tracks board={board} rules={rules} />
          <div class="card paper">
            <Scores />
          </div>
        </>
      )}
    </div>
  );
}
