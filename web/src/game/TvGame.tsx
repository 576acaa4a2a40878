import { useState } from "preact/hooks";
import { Ledger } from "../board/Ledger";
import { Tracks } from "../board/Tracks";
import { useGame } from "../table/context";
import { Overheard } from "../talk/lines";
import { classes } from "../ui/classes";
import { Scroller } from "../ui/Scroller";
import { t } from "../words/language";
import { Ending } from "./Ending";
import { useHeadline } from "./headline";
import { LiveSeats } from "./LiveSeats";
import { Newswire } from "./Newswire";
import { SeatDialog } from "./SeatDialog";
import { WaysOn } from "./WaysOn";

/** For the living room. It draws only what is public, whatever its token might be sent. */
export function TvGame() {
  const { scene, aids, outcome, you } = useGame();
  const { headline, detail } = useHeadline();
  const [inspected, setInspected] = useState<number | null>(null);
  return (
    <main class={classes("tv-game", outcome && "over")}>
      <div class="stage">
        {outcome ? (
          <Ending outcome={outcome} />
        ) : (
          <>
            <Tracks board={scene.board} rules={scene.rules} />
            <Newswire />
            <div class="tv-headline paper">
              <h2>{headline}</h2>
              {detail && <p>{detail}</p>}
              <WaysOn />
            </div>
          </>
        )}
      </div>
      <section class="panel paper">
        <h2 class="panel-head">{t("tab.ledger")}</h2>
        <Scroller label={t("tab.ledger")}>
          <Ledger scene={scene} conflicts={aids?.conflicts} />
        </Scroller>
        <Overheard count={2} />
      </section>
      <LiveSeats picking={null} onChoose={you.host ? setInspected : undefined} />
      {inspected !== null && <SeatDialog seat={inspected} onClose={() => setInspected(null)} />}
    </main>
  );
}
