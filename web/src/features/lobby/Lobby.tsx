import { useTable } from "../../session/context";
import { isPrivate } from "../../session/solo";
import { Link } from "../../shared/browser/router";
import { isOnDevice } from "../../shared/http/hosts";
import { MAX_PLAYERS } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { isolate, t, tellError } from "../../shared/words/language";
import { isSlowTurn } from "../../shared/words/time";
import { Lazy } from "../Lazy";
import { Scores } from "../members/Scores";
import { Screens } from "../members/Screens";
import { Watchers } from "../members/Watchers";
import { RulesInForce } from "../options/RulesInForce";
import { Chat } from "../talk/Chat";
import { AddBot } from "./AddBot";
import { AddSharer } from "./AddSharer";
import { Invitation } from "./Invitation";
import { LobbySeats } from "./LobbySeats";
import { Options } from "./Options";
import { Rename } from "./Rename";

function StartBar() {
  const { table, you, tv, send } = useTable();
  const { run } = useRequest();
  const host = [...table.seats, ...table.watchers].find(({ member }) => member === table.host);
  const waiting = you.host
    ? t("lobby.ready")
    : t("lobby.waiting", { name: host ? isolate(host.name) : t("someone") });
  // The error's advice, to add bots, is only for the host.
  const obstacle =
    table.cannot_start === "too_few_players" && (!you.host || isPrivate(table))
      ? t(you.host ? "lobby.too_few_here" : "lobby.too_few")
      : table.cannot_start === "not_rateable" && table.rating_problem
        ? t(`lobby.unrated_${table.rating_problem}`)
        : table.cannot_start && tellError(table.cannot_start);
  const noRoom = !tv && you.seat === null && table.seats.length >= MAX_PLAYERS;
  return (
    <div class="start-bar">
      <p role="status">
        {noRoom && `${t("lobby.watching")} `}
        {obstacle ?? waiting}
      </p>
      {you.host && (
        <Button
          look="primary"
          disabled={!!table.cannot_start}
          onClick={() => run(() => send({ type: "start" }))}
        >
          {t("lobby.start")}
        </Button>
      )}
    </div>
  );
}

function SitButton() {
  const { you, tv, send } = useTable();
  const seated = you.seat !== null;
  if (tv || !(seated || you.can_sit)) return null;
  return (
    <Button
      look="small"
      icon={seated ? "eye" : "plus"}
      onClick={() => send({ type: "sit", seated: !seated })}
    >
      {t(seated ? "lobby.stand" : "door.sit")}
    </Button>
  );
}

export function Lobby() {
  const { table, you, tv } = useTable();
  return (
    <main class="lobby">
      {!isPrivate(table) && !table.club && <Invitation />}
      <section class="lobby-seats stack">
        <div class="row">
          <h2>{t("lobby.players", { count: table.seats.length })}</h2>
          {you.host && !table.options.box && <AddBot />}
        </div>
        <LobbySeats />
        {table.expert_for_master && <p role="status">{t("lobby.expert_for_master")}</p>}
        <div class="row">
          <SitButton />
          <Rename />
          <AddSharer />
          <Watchers />
          <Screens />
        </div>
      </section>
      <StartBar />
      <section class="lobby-rules card paper stack">
        <h2>{t("rules.at_this_table")}</h2>
        <RulesInForce />
        {!tv && !isOnDevice(table.code) && isSlowTurn(table.options.turn_seconds) && (
          <Lazy feature="notices">{({ NoticesSwitch }) => <NoticesSwitch />}</Lazy>
        )}
        {you.host && <Options />}
        <Scores />
        {table.club && <Lazy feature="club">{({ BackToClub }) => <BackToClub />}</Lazy>}
        {table.last_replay && <Link to={table.last_replay}>{t("lobby.last_replay")}</Link>}
      </section>
      {!tv && (
        <section class="lobby-chat panel paper">
          <h2 class="panel-head">{t("tab.chat")}</h2>
          <Chat />
        </section>
      )}
    </main>
  );
}
