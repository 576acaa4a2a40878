import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { bringProfile } from "../../session/admission";
import { inAGame } from "../../session/club";
import { Connection } from "../../session/connection";
import { TableContext } from "../../session/context";
import {
  forgetTable,
  lastTable,
  recoveryCode,
  rememberTable,
  toBeContinued,
  tokenFor,
  wantsNotices,
} from "../../session/identity";
import { carryOverMutes } from "../../session/mutes";
import { awaitsSetUp, setUp } from "../../session/opening";
import { inHand, isCovered, isPlaying } from "../../session/sharing";
import { isPrivate, isSolo } from "../../session/solo";
import { isSlow } from "../../session/view";
import { useMedia, useTitle, useTvScale } from "../../shared/browser/hooks";
import { serverless } from "../../shared/browser/site";
import { soundByDefault } from "../../shared/browser/sound";
import { isGoneForGood, isOnDevice } from "../../shared/http/hosts";
import { loadedFeatures } from "../../shared/loading/features";
import type { Goodbye } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { NewLink } from "../../shared/ui/NewLink";
import { ErrorPage } from "../../shared/ui/Page";
import { toast } from "../../shared/ui/toasts";
import { hasMessage, language, t, tellError } from "../../shared/words/language";
import { Announcer } from "../game/Announcer";
import { Game } from "../game/Game";
import { Lazy } from "../Lazy";
import { TalkAnnouncer } from "../talk/TalkAnnouncer";
import { TopBar } from "./TopBar";
import { useAwake } from "./useAwake";
import { useHostNotice } from "./useHostNotice";
import { usePrefetch } from "./usePrefetch";
import { useProgress } from "./useProgress";

interface Props {
  code: string;
  tv: boolean;
}

function Connecting({ blocked }: { blocked?: boolean }) {
  return (
    <main class="connecting stack">
      <h1 class="narrow">{t(blocked ? "trouble.blocked" : "connecting")}</h1>
      {blocked && <p class="narrow">{t("trouble.blocked_why")}</p>}
    </main>
  );
}

function Playing({ onTv }: { onTv: boolean }) {
  if (!onTv) return <Game />;
  return (
    <Lazy feature="tv" meanwhile={<Connecting />}>
      {({ TvGame }) => <TvGame />}
    </Lazy>
  );
}

function Connected(props: Props & { token: string | null; onGoodbye(goodbye: Goodbye): void }) {
  const { code, tv, token, onGoodbye } = props;
  const connection = useMemo(
    () => new Connection(code, token, (refusal) => toast(tellError(refusal))),
    [code, token],
  );
  // Play now goes straight to the game, so it has no need of the lobby unless the deal is refused.
  const [filling, setFilling] = useState(() => awaitsSetUp(code));
  const view = connection.view.value;
  const { blocked } = connection;
  const trouble = blocked ? "blocked" : connection.trouble.value;
  const online = !!view && trouble !== "offline" && !blocked;
  const goodbye = connection.goodbye.value;

  useEffect(() => {
    if (!tv) rememberTable(code);
    if (filling) void setUp(connection).then(() => setFilling(false));
    return () => connection.close();
  }, [connection]);
  useLayoutEffect(() => {
    if (goodbye) onGoodbye({ type: "goodbye", reason: goodbye, excluded: connection.excluded });
  }, [goodbye]);
  useEffect(() => {
    if (online && !tv) void bringProfile(code);
  }, [online, token, recoveryCode.value]);
  useEffect(() => {
    if (view) carryOverMutes({ ...view, send: connection.send });
  }, [view?.table.stage]);
  useEffect(() => {
    if (!view || tv) return;
    toBeContinued(code).value = view.table.stage !== "ended" && (isSlow(view.table) || view.table.paused);
  }, [view?.table]);
  useEffect(() => connection.followLanguage(), [language()]);
  const solo = !!view && isSolo(view.table);
  useLayoutEffect(() => {
    soundByDefault.value = tv || solo;
  }, [tv, solo]);
  const playing = !view || (view.table.stage === "playing" && isPlaying(view.you));
  useLayoutEffect(() => {
    inAGame.value = playing || tv;
    return () => {
      inAGame.value = false;
    };
  }, [playing, tv]);
  usePrefetch(!!view && !trouble && !filling, tv);
  useHostNotice(code, view?.you, tv);
  useProgress(view);
  useAwake(view, tv);
  useTvScale(tv);
  useTitle(
    [view?.prompt && t("turn.title"), view && !isPrivate(view.table) && code, t("app.title")]
      .filter(Boolean)
      .join(" · "),
  );

  const onTv = useMedia("(min-width: 56rem)") && tv;
  // The bar comes together with the screen below it.
  const screen = view?.box ? "box" : view?.board ? onTv && "tv" : "lobby";
  const drawable = !screen || screen in loadedFeatures.value;
  const { send, chatter, voice } = connection;
  const holder = view && isCovered(view.you) && inHand.value;
  return (
    <div class={view?.held ? "table-screen held" : "table-screen"}>
      <div class="trouble" role="status">
        {trouble && (
          <p>
            {t(`trouble.${trouble}`)} {trouble === "offline" && <NewLink />}
          </p>
        )}
      </div>
      {view && (view.board || view.box || !filling) ? (
        <TableContext.Provider value={{ ...view, send, chatter, voice, token, online, tv }}>
          {/* A new deal closes the menu, in which it may have been voted for. */}
          {drawable && !holder && <TopBar key={view.table.game} />}
          {holder ? (
            <Lazy feature="phone">
              {({ PrivateTurn }) => <PrivateTurn key={holder.member} of={holder} />}
            </Lazy>
          ) : view.box ? (
            <Lazy feature="box" meanwhile={<Connecting />}>
              {({ BoxTable }) => <BoxTable key={view.table.game} />}
            </Lazy>
          ) : view.board ? (
            <Playing key={`${view.table.game}:${view.you.seat}`} onTv={onTv} />
          ) : (
            <Lazy feature="lobby" meanwhile={<Connecting />}>
              {({ Lobby }) => <Lobby />}
            </Lazy>
          )}
          {voice.joined.value && <Lazy feature="voice">{({ Call }) => <Call />}</Lazy>}
          {wantsNotices.value && token && !tv && !isOnDevice(code) && (
            <Lazy feature="notices">{({ Subscriber }) => <Subscriber />}</Lazy>
          )}
          {view.table.has_scenes && (
            <Lazy feature="scenes">{({ Scenes }) => <Scenes connection={connection} />}</Lazy>
          )}
          {view.board && <Announcer />}
          {view.board && <TalkAnnouncer />}
        </TableContext.Provider>
      ) : (
        <Connecting blocked={blocked} />
      )}
    </div>
  );
}

export function TableScreen({ code, tv }: Props) {
  const token = tokenFor(code, tv).value;
  const [parting, setParting] = useState<(Goodbye & { token: string | null }) | null>(null);
  const [transfer, setTransfer] = useState(() => (serverless ? "" : location.hash.slice(1)));

  // A transfer code is a credential, so it does not stay in the address bar or the history.
  useEffect(() => {
    const take = () => {
      if (!location.hash || serverless) return;
      setTransfer(location.hash.slice(1));
      setParting(null);
      history.replaceState(history.state, "", location.pathname);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  function part(goodbye: Goodbye) {
    setParting({ ...goodbye, token });
    // A goodbye can come in place of the welcome, and one that is unknown may leave the token good.
    if (goodbye.reason === "no_table" && !isGoneForGood(code)) lastTable.value = null;
    else if (hasMessage(`goodbye.${goodbye.reason}`)) forgetTable(code, token, tv);
  }

  // A goodbye to an old token says nothing about the one that has replaced it.
  if (parting && (!token || token === parting.token)) {
    const { reason, excluded } = parting;
    if (reason === "no_table" && isOnDevice(code)) return <ErrorPage why={t("goodbye.not_on_device")} />;
    const why = [
      !(excluded && reason === "screens_closed") &&
        t(hasMessage(`goodbye.${reason}`) ? `goodbye.${reason}` : "error.unknown"),
      excluded && tellError(excluded),
    ];
    // A TV has no reload button at hand, for when the host has unlocked the table.
    const wayBack =
      reason === "screens_closed" || !(excluded || reason === "no_table" || reason === "table_closed");
    return (
      <ErrorPage why={why.filter(Boolean).join(" ")}>
        {wayBack && (
          <Button onClick={() => setParting(null)}>{t(tv ? "door.retry" : "goodbye.return")}</Button>
        )}
      </ErrorPage>
    );
  }
  if (serverless && !token) return <ErrorPage why={t("goodbye.not_on_device")} />;
  if (!tv && (transfer || !token)) {
    return (
      <Lazy feature="join">
        {({ Arrival, JoinForm }) =>
          transfer ? (
            <Arrival key={transfer} code={code} transfer={transfer} onDone={() => setTransfer("")} />
          ) : (
            <JoinForm code={code} />
          )
        }
      </Lazy>
    );
  }
  const connected = <Connected code={code} tv={tv} token={token} onGoodbye={part} />;
  if (!isOnDevice(code)) return connected;
  return (
    <Lazy feature="device" meanwhile={<Connecting />}>
      {({ OnceStarted }) => <OnceStarted meanwhile={<Connecting />}>{connected}</OnceStarted>}
    </Lazy>
  );
}
