import { useState } from "preact/hooks";
import { RoleTag } from "../../shared/board/pieces";
import { Link } from "../../shared/browser/router";
import type { Amendment, GameView, ScoredSeat, Scoresheet } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button } from "../../shared/ui/controls";
import { Pending } from "../../shared/ui/Pending";
import { isolate, t } from "../../shared/words/language";
import { dateOf, signed, useOfResults, winnerOf } from "./pieces";
import { ResultForm } from "./ResultForm";
import type { AtClub } from "./useClub";

const whoIs = (club: AtClub, { member, bot }: ScoredSeat) => (bot ? t("club.bot") : club.nameOf(member));

function Amended({ club, of: { kind, at, by, before } }: { club: AtClub; of: Amendment }) {
  const name = by === null ? t("club.the_table") : isolate(club.nameOf(by));
  const tell = ({ seats, reason }: Scoresheet) =>
    `${t(`reason.${reason}`)} ${seats.map((seat) => `${isolate(whoIs(club, seat))}: ${t(`role.${seat.role}`)}`).join(", ")}`;
  return (
    <li>
      <b>{t(`club.amended.${kind}`, { name, date: dateOf(at) })}</b>{" "}
      {before && t("club.before", { result: tell(before) })}
    </li>
  );
}

function Game({ club, game }: { club: AtClub; game: GameView }) {
  const [correcting, setCorrecting] = useState(false);
  const { id, number, at, score, points, replay, amendments } = game;
  return (
    <li class={game.void ? "card stack void" : "card stack"}>
      <h2>{t("club.game", { number, date: dateOf(at) })}</h2>
      <p>
        <b>{t(`winner.${winnerOf(score)}`)}</b> {t(`reason.${score.reason}`)}
      </p>
      <ul class="club-seats">
        {score.seats.map((seat, place) => (
          <li key={place}>
            <RoleTag of={seat.role} /> <bdi>{whoIs(club, seat)}</bdi>{" "}
            {game.counts && seat.member !== null && signed(points[place] ?? 0)}
          </li>
        ))}
      </ul>
      {!game.counts && !game.void && <p class="hint">{t("club.too_few_members")}</p>}
      {amendments.length > 0 && (
        <ul class="club-amendments">
          {amendments.map((one, place) => (
            <Amended key={place} club={club} of={one} />
          ))}
        </ul>
      )}
      <div class="row">
        {replay && <Link to={replay}>{t("ending.replay")}</Link>}
        {club.organiser && (
          <>
            <Button look="small" onClick={() => setCorrecting(true)}>
              {t("club.correct")}
            </Button>
            <ConfirmButton
              look="small"
              label={t(game.void ? "club.restore" : "club.void")}
              consequence={t(game.void ? "club.all_will_see" : "club.void_means", { number })}
              onConfirm={() => club.send({ type: "void_result", id, void: !game.void })}
            />
          </>
        )}
      </div>
      {correcting && <ResultForm club={club} game={game} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

export function Games({ club }: { club: AtClub }) {
  const [before, setBefore] = useState<number>();
  const [entering, setEntering] = useState(false);
  const fetched = useOfResults<GameView[]>(club, before ? `/games?before=${before}` : "/games");
  const oldest = fetched.value?.at(-1)?.number ?? 1;
  function turnTo(page?: number) {
    setBefore(page);
    scrollTo(0, 0);
  }
  return (
    <>
      {club.organiser && (
        <div class="row">
          <Button look="small" icon="plus" onClick={() => setEntering(true)}>
            {t("club.enter_result")}
          </Button>
        </div>
      )}
      <Pending of={fetched} />
      <ol class="stack">
        {fetched.value?.map((game) => (
          <Game key={game.id} club={club} game={game} />
        ))}
      </ol>
      <div class="row">
        {before && <Button onClick={() => turnTo()}>{t("club.latest")}</Button>}
        {oldest > 1 && <Button onClick={() => turnTo(oldest)}>{t("club.earlier")}</Button>}
      </div>
      {entering && <ResultForm club={club} onClose={() => setEntering(false)} />}
    </>
  );
}
