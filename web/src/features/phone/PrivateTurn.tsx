import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { pickedClaim } from "../../session/claims";
import { Connection, type Order } from "../../session/connection";
import { TableContext, useTable } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { inHand } from "../../session/sharing";
import { SECRET_LOOK_MS } from "../../shared/durations";
import { POWERS, type Sharer } from "../../shared/protocol";
import { Button, IconButton } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { toast } from "../../shared/ui/toasts";
import { t, tellError } from "../../shared/words/language";
import { Game } from "../game/Game";
import { RedealSwitch } from "../members/redeal";
import { briefing } from "./briefing";

function cover() {
  inHand.value = pickedClaim.value = null;
  toast(""); // a refusal can name a teammate
}

/** Whatever takes the page out of sight covers it. */
function useCovering(connection: Connection) {
  useLayoutEffect(() => {
    document.addEventListener("visibilitychange", cover);
    addEventListener("pagehide", cover);
    return () => {
      document.removeEventListener("visibilitychange", cover);
      removeEventListener("pagehide", cover);
      connection.close();
      cover();
    };
  }, []);
}

/** One person's turn with a shared device. Their secrets come on a socket that lasts only as long. */
export function PrivateTurn({ of }: { of: Sharer }) {
  const shared = useTable();
  const { table, token } = shared;
  const [connection] = useState(
    () => new Connection(table.code, token, (code) => toast(tellError(code)), of.member),
  );
  const [longEnough] = useState(() => new Promise((done) => setTimeout(done, SECRET_LOOK_MS)));
  const [mayGo, setMayGo] = useState(briefing(table).has(of.member));
  const [asking, setAsking] = useState(false);
  const deal = useRef(table.game);
  const view = connection.view.value;
  const roleSeen = gameNotes(table, of.seat).roleSeen;
  useCovering(connection);
  useEffect(() => void longEnough.then(() => setMayGo(true)), []);
  useLayoutEffect(() => {
    if (roleSeen && mayGo) briefing(table).add(of.member);
    if (connection.goodbye.value || table.game !== deal.current) cover();
  }, [roleSeen, mayGo, connection.goodbye.value, table.game]);

  async function send(order: Order) {
    const phase = view?.board?.phase;
    if (order.type !== "act" || order.action.type === "claim") return connection.send(order);
    if (["discard", "enact", "peek_and_drop"].includes(`${phase}`) || !mayGo) await longEnough;
    const accepted = await connection.send(order);
    // What a power shows has yet to be looked at.
    const shows = Object.entries(POWERS).some(
      ([power, { shows, seen_by_target }]) => power === phase && shows && !seen_by_target,
    );
    if (accepted && !shows && inHand.peek() === of) cover();
    return accepted;
  }

  return (
    <>
      <header class="top-bar in-hand">
        <h1>
          <bdi>{of.name}</bdi>
        </h1>
        <IconButton icon="shuffle" label={t("redeal.vote")} onClick={() => setAsking(true)} />
        <Button look="small" icon="private" disabled={roleSeen && !mayGo} onClick={cover}>
          {t("phone.hide")}
        </Button>
      </header>
      {view?.board ? (
        <TableContext.Provider value={{ ...shared, ...view, send, chatter: connection.chatter }}>
          <Game />
          {asking && (
            <Dialog title={t("redeal.vote")} onClose={() => setAsking(false)}>
              <RedealSwitch />
            </Dialog>
          )}
        </TableContext.Provider>
      ) : (
        <main class="connecting">{t("connecting")}</main>
      )}
    </>
  );
}
