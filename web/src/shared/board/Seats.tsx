import type { ComponentChildren } from "preact";
import { Ballot, Icon, type IconName, Portrait, RoleCard } from "../art";
import { type Board, ROLES, type Role } from "../protocol";
import { classes } from "../ui/classes";
import { t } from "../words/language";
import { madeBy } from "./authors";
import { PHASE_LOOKS } from "./phases";
import { RoleTag, Tiles } from "./pieces";
import type { Scene } from "./scene";

export type Status = "termLimited" | "notHitler" | "dead" | "away" | "bot" | "trusted" | "suspect";

export type Mood = "glad" | "glum" | "startled";

/** What a screen adds to the public facts about a seat. */
export interface SeatExtras {
  statuses?: Status[];
  role?: Role | null;
  /** In place of a role: it is one of these. */
  oneOf?: Role[];
  mine?: boolean;
  chosen?: boolean;
  speaking?: boolean;
  mood?: Mood;
  /** While a seat is being picked: true if this one can be, or else the reason why not. */
  pickable?: true | string;
}

interface Props {
  scene: Scene;
  extras(seat: number): SeatExtras;
  /** Laid over a seat, outside its button. */
  overlay?(seat: number): ComponentChildren;
  onChoose?(seat: number): void;
}

export function publicStatuses(board: Board, seat: number): Status[] {
  if (!board.alive.includes(seat)) return ["dead"];
  if (board.phase === "ended" || board.phase === "assassination") return [];
  const statuses: Status[] = [];
  if (board.term_limited.includes(seat)) statuses.push("termLimited");
  if (board.not_hitler.includes(seat)) statuses.push("notHitler");
  return statuses;
}

/** Ballots stay face up until the next election, so that a quick round can still be read. */
function Vote({ scene, seat }: { scene: Scene; seat: number }) {
  const { board, rounds } = scene;
  if (board.phase === "election") {
    if (!board.alive.includes(seat) || board.pending.includes(seat)) return null;
    return (
      <span class="seat-ballot cast">
        <Ballot face="back" />
        <span class="unseen">{t("seat.voted")}</span>
      </span>
    );
  }
  const round = rounds.findLast(({ elected }) => elected !== null);
  const ja = round?.ballots?.[seat];
  const by = round && madeBy(scene, round.number, seat, "ballot");
  if (typeof ja !== "boolean" || by === "other") return null;
  return (
    <span class="seat-ballot turned">
      <Ballot face={ja ? "ja" : "nein"} />
      <span class="unseen">{t(ja ? "ballot.ja" : "ballot.nein")}</span>
      {by === "bot" && (
        <span class="by-bot">
          <Icon name="bot" />
          <span class="unseen">{t("chat.stand_in")}</span>
        </span>
      )}
    </span>
  );
}

/** In the last government, and by the person whom the seat shows. */
function handClaimed(scene: Scene, seat: number) {
  const round = scene.rounds.findLast(({ elected }) => elected);
  const office = round?.president === seat ? "president" : round?.chancellor === seat && "chancellor";
  if (!round || !office) return null;
  return madeBy(scene, round.number, seat, `${office}_hand`) === "self" ? round[`${office}_claim`] : null;
}

function Seat({
  scene,
  seat,
  extras,
  onChoose,
}: Omit<Props, "extras"> & { seat: number; extras: SeatExtras }) {
  const { board, players } = scene;
  const { mine, chosen, speaking, mood, pickable } = extras;
  const guessing = board.phase === "assassination";
  const assassin = guessing && board.pending.includes(seat);
  const role = assassin ? "hitler" : extras.role;
  const player = players[seat];
  if (!player) return null;
  const ended = board.phase === "ended";
  const office =
    !guessing && (seat === board.president ? "president" : seat === board.chancellor && "chancellor");
  const { standing } = PHASE_LOOKS[board.phase];
  const awaited = board.pending.includes(seat);
  const statuses = [...publicStatuses(board, seat), ...(extras.statuses ?? [])];
  const claim = handClaimed(scene, seat);
  const Card = onChoose ? "button" : "div";
  return (
    <Card
      type={onChoose && "button"}
      class={classes(
        "seat",
        !ended && office,
        ended && role && `unmasked ${ROLES[role].party}`,
        standing && "standing",
        mine && "mine",
        assassin && "assassin",
        !board.alive.includes(seat) && "dead",
        pickable === true ? "pickable" : pickable && !mine && "barred",
      )}
      aria-pressed={chosen}
      onClick={onChoose && (() => onChoose(seat))}
    >
      <span class="seat-portrait" data-mood={mood}>
        <Portrait index={player.portrait} />
        <span class="seat-number">
          {seat + 1} {mine && t("seat.you")}
        </span>
        {statuses.includes("dead") && <Icon name="close" class="seat-cross" />}
        {speaking && <Icon name="soundOn" class="seat-speaking" />}
      </span>
      <span class="seat-text">
        <bdi
          class={classes(
            "seat-name",
            player.name.length > 12 && "long",
            player.name.length > 24 && "longest",
          )}
        >
          {player.name}
        </bdi>
      </span>
      <span class="seat-marks">
        <span class="seat-tags">
          {(role ? [role] : extras.oneOf)?.map((one) => (
            <RoleTag key={one} of={one} />
          ))}
          {typeof pickable === "string" && !office && <span class="seat-reason">{pickable}</span>}
          {!ended && office && (
            <span class={`placard ${office}`}>
              <Icon name={office} />
              <span>{t(`office.${office}`)}</span>
            </span>
          )}
          {claim && !ended && !role && !extras.oneOf?.length && typeof pickable !== "string" && (
            <span class="seat-claim">
              <span class="unseen">{t("ledger.claims")}</span>
              <Tiles of={claim} />
            </span>
          )}
        </span>
        <span class="seat-statuses">
          {statuses.map((status: Status & IconName) => (
            <span key={status} class={`status ${status}`} title={t(`status.${status}`)}>
              <Icon name={status} />
              <span class="unseen">{t(`status.${status}`)}</span>
            </span>
          ))}
        </span>
      </span>
      {!ended && !guessing && <Vote scene={scene} seat={seat} />}
      {awaited && !pickable && (
        <span class="seat-awaited">
          <i />
          <i />
          <i />
          <span class="unseen">{t("seat.awaited")}</span>
        </span>
      )}
      {ended && role && <RoleCard of={role} label={t(`role.${role}`)} class="seat-role" />}
    </Card>
  );
}

export function Seats({ scene, extras, overlay, onChoose }: Props) {
  const count = scene.players.length;
  return (
    <ol
      class="seats"
      aria-label={t("seat.list")}
      style={{ "--count": count, "--half": Math.ceil(count / 2) }}
    >
      {scene.players.map((_, seat) => (
        <li key={seat} style={{ "--seat": seat }}>
          <Seat scene={scene} seat={seat} extras={extras(seat)} onChoose={onChoose} />
          {overlay?.(seat)}
        </li>
      ))}
    </ol>
  );
}
