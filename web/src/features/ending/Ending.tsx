import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useGame } from "../../session/context";
import { tellAliases, tellCredited } from "../../session/holders";
import { soloTable } from "../../session/playNow";
import { endedAt } from "../../session/portraits";
import { Icon } from "../../shared/art";
import { Tracks } from "../../shared/board/Tracks";
import { Verdicts } from "../../shared/board/Verdicts";
import { Highlights, Victory } from "../../shared/board/Victory";
import { path as address, Link } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Replay, Result } from "../../shared/protocol";
import { hasWon } from "../../shared/rules";
import { Button } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { isolate, t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Scores } from "../members/Scores";
import { tellRatings } from "./ratings";
import { YourGame } from "./YourGame";

const HIGHLIGHTS = 3;

function WhoGetsTheResult() {
  const { table, you } = useGame();
  const lines = table.seats.flatMap(({ handed_over, result_for, name: holder }, seat) => {
    if (!handed_over) return [];
    const names = { name: isolate(holder), other: isolate(result_for?.name ?? "") };
    if (!result_for) return t("ending.result_nobody", names);
    if (seat === you.result_seat) return seat === you.seat ? [] : t("ending.result_yours", names);
    return t(seat === you.seat ? "ending.result_theirs" : "ending.result_for", names);
  });
  return <Lines of={lines} />;
}

function Lines({ of }: { of: string[] }) {
  if (!of.length) return null;
  return (
    <ul class="ending-notes paper">
      {of.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

interface Props {
  outcome: Result;
  seats?: ComponentChildren;
}

export function Ending({ outcome, seats }: Props) {
  const { table, board, rules, scene, you, tv, send } = useGame();
  const { run } = useRequest();
  const { reason, roles, replay: path } = outcome;
  // Somebody who took a seat over is on a side, but the score counts whoever was dealt it.
  const seat = you.result_seat ?? you.seat;
  const role = seat === null || you.sharers.length ? undefined : roles[seat];
  const verdict = role && (hasWon(role, reason) ? "won" : "lost");
  const replay = useFetched(() => api<Replay>(path), [path]).value;
  const shared = tv || you.sharers.length > 0;
  const ownSeat = shared || you.seat === null || table.seats[you.seat]?.handed_over ? null : you.seat;
  const practised = soloTable(table.code).value?.role;
  const maySit = !tv && you.can_sit;
  const newcomer = you.in_next_game && you.seat === null;
  // Among bots there is nobody to wait for in the lobby.
  const alone =
    !table.cannot_start &&
    !table.watchers.length &&
    table.seats.every(
      ({ member, bot }) => bot || member === you.member || you.sharers.some((one) => one.member === member),
    );
  const awaited = table.host === null ? "no_host" : newcomer ? "seated" : "waiting";
  // The replay has everyone's true name, and somebody muted keeps the old one here.
  const asHeard = (told: Replay): Replay => ({
    ...told,
    holders: told.holders.map((one) => {
      const seat = table.seats[one.seat];
      const muted = seat && !seat.handed_over && you.muted.includes(seat.member);
      return muted ? { ...one, name: seat.name } : one;
    }),
  });

  useLayoutEffect(() => {
    endedAt.set(path, address.peek());
  }, [path]);

  return (
    <div class="ending">
      <Victory outcome={outcome}>
        {verdict && <b>{t(you.result_seat === null ? `ending.side_${verdict}` : `ending.${verdict}`)}</b>}
      </Victory>
      <Verdicts outcome={outcome} scene={scene} />
      <WhoGetsTheResult />
      <Lines of={tellRatings(table)} />
      {seats}
      {ownSeat !== null && table.graded && <YourGame replay={path} seat={ownSeat} />}
      {replay && (
        <Highlights
          of={replay.highlights}
          most={HIGHLIGHTS}
          players={table.seats}
          tell={(one) => tellCredited(asHeard(replay), one)}
        />
      )}
      {replay && <Lines of={tellAliases(asHeard(replay))} />}
      <div class="ending-actions">
        {table.club && <Lazy feature="club">{({ BackToClub }) => <BackToClub />}</Lazy>}
        {you.host && (
          <Button
            look={table.club ? undefined : "primary"}
            onClick={() => run(() => send(alone ? { type: "start", role: practised } : { type: "rematch" }))}
          >
            {t("ending.again")}
          </Button>
        )}
        {maySit && (
          <Button look={you.host ? undefined : "primary"} onClick={() => run(() => send({ type: "sit" }))}>
            {t("door.sit")}
          </Button>
        )}
        <Link to={ownSeat === null ? path : `${path}#${ownSeat + 1}`} class="button">
          <Icon name="play" /> {t("ending.replay")}
        </Link>
        {you.host && alone && (
          <Button look="small" onClick={() => run(() => send({ type: "rematch" }))}>
            {t("ending.change")}
          </Button>
        )}
        {!you.host && !table.club && <p>{t(`ending.${awaited}`)}</p>}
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
