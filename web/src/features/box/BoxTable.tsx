import { useState } from "preact/hooks";
import { Icon } from "../../shared/art";
import { distinctConflicts } from "../../shared/board/conflicts";
import { Ledger } from "../../shared/board/Ledger";
import { Odds } from "../../shared/board/Odds";
import { Seats } from "../../shared/board/Seats";
import { type Mark, Tracks } from "../../shared/board/Tracks";
import { useMedia } from "../../shared/browser/hooks";
import { classes } from "../../shared/ui/classes";
import { Scroller } from "../../shared/ui/Scroller";
import { Tab } from "../../shared/ui/Tab";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { BoxEnding } from "./BoxEnding";
import { Claims } from "./Claims";
import { Recorder } from "./Recorder";
import { seatAnswers, useBox } from "./useBox";

function LedgerPanel() {
  const { box, scene, you } = useBox();
  return (
    <div class="panel paper ledger-panel">
      <h2 class="panel-head">{t("tab.ledger")}</h2>
      <Scroller label={t("tab.ledger")}>
        {box.aids && <Odds deck={box.aids.deck} />}
        {you.host && <Claims older />}
        <Ledger scene={scene} conflicts={box.aids?.conflicts} />
      </Scroller>
    </div>
  );
}

/** A game with the real cards. The host records it, and every other screen follows. */
export function BoxTable() {
  const { box, scene, you, record } = useBox();
  const wide = useMedia("(min-width: 56rem) and (min-height: 30rem)");
  const [reading, setReading] = useState(false);
  const [explained, setExplained] = useState<Mark[]>();
  const over = !!box.outcome || box.board.phase === "assassination";
  const answers = you.host ? seatAnswers(box) : new Map();
  const conflicts = distinctConflicts(box.aids?.conflicts).length;
  const aside = reading && !wide;
  return (
    <main
      class={classes("game box", over ? "over" : !aside && "live", aside && "aside")}
      style={{ "--half": Math.ceil(scene.players.length / 2) }}
    >
      {!aside && (
        <div class="stage">
          {over ? (
            <BoxEnding />
          ) : (
            <>
              <Tracks board={scene.board} rules={scene.rules} onExplain={setExplained} />
              <div />
              <Seats
                scene={scene}
                extras={(seat) => (answers.has(seat) ? { pickable: true } : {})}
                onChoose={answers.size ? (seat) => answers.has(seat) && record(answers.get(seat)) : undefined}
              />
            </>
          )}
        </div>
      )}
      {!over && <Recorder />}
      {!wide && (
        <nav class="tabs" aria-label={t("tab.label")}>
          <Tab icon="president" label={t("tab.table")} current={!reading} onClick={() => setReading(false)} />
          <Tab icon="ledger" label={t("tab.ledger")} current={reading} onClick={() => setReading(true)}>
            {conflicts > 0 && (
              <span class="new-conflict" title={t("tab.conflict")} aria-hidden="true">
                <Icon name="conflict" /> {conflicts}
              </span>
            )}
          </Tab>
        </nav>
      )}
      {(wide || reading) && <LedgerPanel />}
      {explained && (
        <Lazy feature="powers">
          {({ PowerHelp }) => <PowerHelp marks={explained} onClose={() => setExplained(undefined)} />}
        </Lazy>
      )}
    </main>
  );
}
