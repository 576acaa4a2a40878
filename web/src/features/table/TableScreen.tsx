import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Connection } from "../../session/connection";
import { TableContext } from "../../session/context";
import { forgetTable, lastTable, tokenFor } from "../../session/identity";
import { fillWithBotsIfAsked } from "../../session/playNow";
import { useMedia, useTitle, useTvScale, useWakeLock } from "../../shared/browser/hooks";
import type { Goodbye } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { ErrorPage } from "../../shared/ui/Page";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { Announcer } from "../game/Announcer";
import { Game } from "../game/Game";
import { JoinForm } from "../join/JoinForm";
import { Lobby } from "../lobby/Lobby";
import { TvGame } from "../tv/TvGame";
import { TopBar } from "./TopBar";

interface Props {
  code: string;
  tv: boolean;
}

function Connected(props: Props & { token: string | null; onGoodbye(reason: Goodbye["reason"]): void }) {
  const { code, tv, token, onGoodbye } = props;
  const connection = useMemo(
    () => new Connection(code, token, (refusal) => toast(t(`error.${refusal}`))),
    [code, token],
  );
  const view = connection.view.value;
  const trouble = connection.trouble.value;
  const goodbye = connection.goodbye.value;

  useEffect(() => {
    if (!tv) lastTable.value = code;
    void fillWithBotsIfAsked(code, connection);
    return () => connection.close();
  }, [connection]);
  useLayoutEffect(() => {
    if (goodbye) onGoodbye(goodbye);
  }, [goodbye]);
  useWakeLock();
  useTvScale(tv);
  useTitle(`${view?.prompt ? `${t("turn.title")} · ` : ""}${code} · ${t("app.title")}`);

  const Playing = useMedia("(min-width: 56rem)") && tv ? TvGame : Game;
  return (
    <div class="table-screen">
      <div class="trouble" role="status">
        {trouble && <p>{t(`trouble.${trouble}`)}</p>}
      </div>
      {view ? (
        <TableContext.Provider value={{ ...view, send: connection.send, token, tv }}>
          {/* A new deal closes the menu, in which it may have been voted for. */}
          <TopBar key={view.table.game} />
          {view.board ? <Playing key={`${view.table.game}:${view.you.seat}`} /> : <Lobby />}
          {view.board && <Announcer />}
        </TableContext.Provider>
      ) : (
        <main class="connecting">
          <h1>{t("connecting")}</h1>
        </main>
      )}
    </div>
  );
}

export function TableScreen({ code, tv }: Props) {
  const token = tokenFor(code, tv).value;
  const [parting, setParting] = useState<{ reason: Goodbye["reason"]; token: string | null } | null>(null);
  const [transfer, setTransfer] = useState(() => location.hash.slice(1));

  // A transfer code is a credential, so it does not stay in the address bar or the history.
  useEffect(() => {
    const take = () => {
      if (!location.hash) return;
      setTransfer(location.hash.slice(1));
      setParting(null);
      history.replaceState(history.state, "", location.pathname);
    };
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  function part(reason: Goodbye["reason"]) {
    setParting({ reason, token });
    forgetTable(code, token, tv);
  }

  // A goodbye to an old token says nothing about the one that has replaced it.
  if (parting && (!token || token === parting.token)) {
    const goodbye = parting.reason;
    const tableRemains = goodbye !== "no_table" && goodbye !== "table_closed";
    return (
      <ErrorPage why={t(`goodbye.${goodbye}`)}>
        {tableRemains && <Button onClick={() => setParting(null)}>{t("goodbye.return")}</Button>}
      </ErrorPage>
    );
  }
  if (!tv && (transfer || !token)) {
    return <JoinForm code={code} transfer={transfer} onArrived={() => setTransfer("")} />;
  }
  return <Connected code={code} tv={tv} token={token} onGoodbye={part} />;
}
