import { useRef, useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { Icon, Portrait } from "../../shared/art";
import { Link } from "../../shared/browser/router";
import type { SeatInfo } from "../../shared/protocol";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../shared/protocol";
import { range } from "../../shared/range";
import { classes } from "../../shared/ui/classes";
import { IconButton } from "../../shared/ui/controls";
import { isolate, t } from "../../shared/words/language";
import { MemberDialog } from "../members/MemberActions";
import { Temperament } from "../members/Temperament";

interface Props {
  player: SeatInfo;
  seat: number;
  onMove(by: number): void;
  onManage(): void;
}

function LobbySeat({ player, seat, onMove, onManage }: Props) {
  const { table, you, voice, send } = useTable();
  const { member, bot, shares_with } = player;
  const mySharer = !!shares_with && you.sharers.some((sharer) => sharer.member === member);
  const named = { name: isolate(player.name) };
  const about = [
    member === you.member && t("seat.you"),
    member === table.host && t("member.host"),
    shares_with && t("seat.shares", { name: isolate(shares_with) }),
    bot ? t(`bot.${bot}`) : !player.present && t("status.away"),
  ];
  return (
    <li class={classes("chair", member === you.member && "mine")}>
      <span class="seat-portrait">
        <Portrait index={player.portrait} />
        {member === you.member && (
          <IconButton
            icon="shuffle"
            label={t("lobby.change_portrait")}
            onClick={() => send({ type: "change_portrait" })}
          />
        )}
        {voice.speaking.value.includes(member) && <Icon name="soundOn" class="seat-speaking" />}
        <span class="seat-number">{seat + 1}</span>
      </span>
      <span class="chair-text">
        <bdi>{player.name}</bdi>
        <small>
          {member === table.host && <Icon name="host" />} {about.filter(Boolean).join(" · ")}
          {player.needs_profile && !bot && <b class="needs-profile">{t("lobby.no_profile")}</b>}
          {player.shares_profile && <b class="needs-profile">{t("lobby.shared_profile")}</b>}
        </small>
        <Temperament of={player} />
      </span>
      <span class="chair-tools">
        {you.host && table.seats.length > 1 && (
          <>
            <IconButton
              class="move"
              icon="earlier"
              label={t("lobby.move_earlier", named)}
              onClick={() => onMove(-1)}
            />
            <IconButton
              class="move"
              icon="later"
              label={t("lobby.move_later", named)}
              onClick={() => onMove(1)}
            />
          </>
        )}
        {((you.host && bot) || mySharer) && (
          <IconButton
            icon="close"
            label={t("lobby.remove", named)}
            onClick={() => send({ type: "remove", member })}
          />
        )}
        {!bot && !mySharer && member !== you.member && you.member !== null && (
          <IconButton icon="menu" label={t("lobby.manage", named)} onClick={onManage} />
        )}
      </span>
    </li>
  );
}

export function LobbySeats() {
  const { table, you, send } = useTable();
  const { seats } = table;
  const [managed, setManaged] = useState<number | null>(null);
  const player = seats.find(({ member }) => member === managed);

  // Each move carries the whole order, so it must build on those still on their way.
  const sent = useRef<number[] | null>(null);
  async function move(member: number, by: number) {
    const before = sent.current ?? seats.map((seated) => seated.member);
    const order = before.filter((other) => other !== member);
    order.splice((before.indexOf(member) + by + before.length) % before.length, 0, member);
    sent.current = order;
    await send({ type: "arrange", order });
    if (sent.current === order) sent.current = null;
  }
  return (
    <>
      <ol class="chairs">
        {seats.map((player, seat) => (
          <LobbySeat
            key={player.member}
            player={player}
            seat={seat}
            onMove={(by) => move(player.member, by)}
            onManage={() => setManaged(player.member)}
          />
        ))}
        {range(MAX_PLAYERS - seats.length, seats.length).map((seat) => (
          <li
            key={`empty-${seat}`}
            class={classes("chair vacant", seat >= MIN_PLAYERS && "spare")}
            aria-hidden="true"
          >
            {seat + 1}
          </li>
        ))}
      </ol>
      {seats.some(({ member, needs_profile }) => needs_profile && member === you.member) && (
        <Link to="/profile">{t("lobby.profile_hint")}</Link>
      )}
      {player && <MemberDialog of={player} onDone={() => setManaged(null)} />}
    </>
  );
}
