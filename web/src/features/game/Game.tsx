import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { inHand, isCovered } from "../../session/sharing";
import { Icon } from "../../shared/art";
import { distinctConflicts } from "../../shared/board/conflicts";
import { useCoveredSightings } from "../../shared/board/Private";
import { type Mark, Tracks } from "../../shared/board/Tracks";
import { useMedia } from "../../shared/browser/hooks";
import { classes } from "../../shared/ui/classes";
import { focusHeading } from "../../shared/ui/focus";
import { Tab } from "../../shared/ui/Tab";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { TableTalk } from "../talk/Chat";
import { isFromBot, useLines } from "../talk/hearing";
import { Desk } from "./Desk";
import { LatestEvent } from "./LatestEvent";
import { LiveSeats } from "./LiveSeats";
import { usePicking } from "./picking";
import { RoleDialog } from "./RoleDialog";
import { TalkPanel } from "./TalkPanel";

type Pane = "table" | "ledger" | "chat";

/** By the lines themselves, since an erasure or a mute changes how many there are. */
function useUnread(reading: boolean): number {
  const at = useGame();
  const { chat, you } = at;
  const lines = useLines();
  const [read] = useState(() => new WeakSet(chat));
  if (reading) for (const line of chat) read.add(line);
  // The bots talk all the time, on the desk too, so only people's lines count.
  return lines.filter(
    (line) =>
      line.type === "message" && line.member !== you.member && !read.has(line) && !isFromBot(line, at),
  ).length;
}

function useUnseenConflicts(reading: boolean): number {
  const { aids, table, you } = useGame();
  const { conflictsSeen = 0, note } = gameNotes(table, you.seat);
  const count = distinctConflicts(aids?.conflicts).length;
  useLayoutEffect(() => {
    if (reading && count > conflictsSeen) note({ conflictsSeen: count });
  }, [reading, count]);
  return count - conflictsSeen;
}

/** A phone shows one pane at a time, a tablet the table and one more, a desktop all three. */
export function Game() {
  const { scene, table, you, secrets, prompt, outcome } = useGame();
  const tablet = useMedia("(min-width: 56rem) and (min-height: 30rem)");
  const desktop = useMedia("(min-width: 75rem)") && tablet;
  const [chosenPane, setPane] = useState<Pane>("table");
  const [focus, setFocus] = useState<number | null>(null);
  const [inspected, setInspected] = useState<number | null>(null);
  const [showingRole, setShowingRole] = useState(false);
  const [explained, setExplained] = useState<Mark[]>();
  const picking = usePicking();
  useCoveredSightings(scene.board.round, secrets?.sightings ?? [], !!inHand.value);

  const pane = tablet && chosenPane === "table" ? "ledger" : chosenPane;
  const shows = (wanted: Pane) => desktop || pane === wanted || (tablet && wanted === "table");
  const unread = useUnread(shows("chat"));
  const conflicts = useUnseenConflicts(shows("ledger"));
  const talk = shows("chat") ? "chat" : shows("table") ? "desk" : "tab";
  const showRole = () => setShowingRole(true);

  const over = outcome !== null;
  useLayoutEffect(() => {
    if (over && !tablet) setPane("table");
  }, [over]);

  function choose(seat: number) {
    if (picking) return picking.pick(seat);
    if (shows("ledger")) setFocus(seat);
    setInspected(seat);
  }
  function showRecord() {
    setFocus(inspected);
    setInspected(null);
    setPane("ledger");
  }

  const seats = <LiveSeats picking={picking} onChoose={choose} />;
  return (
    <main
      class={classes("game", over ? "over" : shows("table") && "live", !shows("table") && "aside")}
      style={{ "--half": Math.ceil(table.seats.length / 2) }}
    >
      {shows("table") && (
        <div class="stage">
          {outcome ? (
            <Lazy feature="ending">{({ Ending }) => <Ending outcome={outcome} seats={seats} />}</Lazy>
          ) : (
            <>
              <Tracks board={scene.board} rules={scene.rules} onExplain={setExplained} />
              <LatestEvent />
              {seats}
            </>
          )}
        </div>
      )}
      {isCovered(you) ? (
        <Lazy feature="phone">{({ CoverDesk }) => <CoverDesk />}</Lazy>
      ) : outcome ? (
        talk === "desk" && (
          <div class="last-words paper">
            <TableTalk />
          </div>
        )
      ) : (
        <Desk picking={picking} talk={talk} wide={tablet} onShowRole={showRole} />
      )}
      <nav class="tabs" aria-label={t("tab.label")}>
        {!tablet && (
          <Tab
            icon="president"
            label={t("tab.table")}
            current={pane === "table"}
            onClick={() => setPane("table")}
          />
        )}
        {!desktop && (
          <>
            <Tab
              icon="ledger"
              label={t("tab.ledger")}
              current={pane === "ledger"}
              onClick={() => setPane("ledger")}
            >
              {conflicts > 0 && (
                <span class="new-conflict" title={t("tab.conflict")} aria-hidden="true">
                  <Icon name="conflict" /> {conflicts}
                </span>
              )}
            </Tab>
            <Tab icon="chat" label={t("tab.chat")} current={pane === "chat"} onClick={() => setPane("chat")}>
              {unread > 0 && <span class="unread">{unread}</span>}
            </Tab>
          </>
        )}
        {secrets && (
          <Tab
            icon="envelope"
            label={t("role.mine")}
            class={classes("role-tab", !gameNotes(table, you.seat).roleSeen && !over && "sealed")}
            onClick={showRole}
          />
        )}
      </nav>
      {shows("ledger") && (
        <Lazy feature="ledger" meanwhile={<div class="panel paper ledger-panel" />}>
          {({ LedgerPanel }) => <LedgerPanel focus={focus} onFocus={setFocus} />}
        </Lazy>
      )}
      {shows("chat") && <TalkPanel />}
      {/* The way back for a player who was typing when their turn came. */}
      {prompt && shows("chat") && (
        <button type="button" class="button to-desk" onClick={focusHeading}>
          {t("desk.label")}
        </button>
      )}
      {showingRole && secrets && <RoleDialog secrets={secrets} onClose={() => setShowingRole(false)} />}
      {explained && (
        <Lazy feature="powers">
          {({ PowerHelp }) => <PowerHelp marks={explained} onClose={() => setExplained(undefined)} />}
        </Lazy>
      )}
      {inspected !== null && (
        <Lazy feature="seat">
          {({ SeatDialog }) => (
            <SeatDialog seat={inspected} onShowRecord={showRecord} onClose={() => setInspected(null)} />
          )}
        </Lazy>
      )}
    </main>
  );
}
