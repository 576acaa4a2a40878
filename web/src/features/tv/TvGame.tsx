import { useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { Ledger } from "../../shared/board/Ledger";
import { Tracks } from "../../shared/board/Tracks";
import { soundOn, touched } from "../../shared/browser/sound";
import { classes } from "../../shared/ui/classes";
import { Scroller } from "../../shared/ui/Scroller";
import { t } from "../../shared/words/language";
import { headlineOf } from "../game/headline";
import { LatestEvent } from "../game/LatestEvent";
import { LiveSeats } from "../game/LiveSeats";
import { StalledActions } from "../game/StalledActions";
import { Lazy } from "../Lazy";
import { Scores } from "../members/Scores";
import { RecentChat } from "../talk/lines";
import { moodAfter } from "./moods";
import { ReadAloud } from "./ReadAloud";

/** A browser that has been reloaded is silent until somebody touches it. */
function SoundHint() {
  return soundOn.value && !touched.value ? <p class="hint sound-hint">{t("sound.needs_a_tap")}</p> : null;
}

/** For the living room. It draws only what is public, whatever its token might be sent. */
export function TvGame() {
  const { scene, aids, outcome, you, news } = useGame();
  const { headline, detail } = headlineOf(useGame());
  const [inspected, setInspected] = useState<number | null>(null);
  return (
    <main class={classes("tv-game", outcome && "over")}>
      <div class="stage">
        {outcome ? (
          <Lazy feature="ending">{({ Ending }) => <Ending outcome={outcome} />}</Lazy>
        ) : (
          <>
            <Tracks board={scene.board} rules={scene.rules} />
            <LatestEvent />
            <div class="tv-headline paper">
              <h2>{headline}</h2>
              {detail && <p>{detail}</p>}
              <StalledActions />
            </div>
          </>
        )}
      </div>
      <section class="panel paper">
        {outcome && <Scores />}
        <h2 class="panel-head">{t("tab.ledger")}</h2>
        <Scroller label={t("tab.ledger")}>
          <Ledger scene={scene} conflicts={aids?.conflicts} />
        </Scroller>
        <RecentChat />
        <ReadAloud />
        <SoundHint />
      </section>
      <LiveSeats
        picking={null}
        moodOf={(seat) => (outcome || !scene.board.alive.includes(seat) ? undefined : moodAfter(news, seat))}
        onChoose={you.host ? setInspected : undefined}
      />
      {inspected !== null && (
        <Lazy feature="seat">
          {({ SeatDialog }) => <SeatDialog seat={inspected} onClose={() => setInspected(null)} />}
        </Lazy>
      )}
    </main>
  );
}
