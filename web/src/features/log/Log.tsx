import { useGame } from "../../session/context";
import { namerOf } from "../../shared/board/authors";
import { Scroller } from "../../shared/ui/Scroller";
import { tell } from "../../shared/words/events";
import { t } from "../../shared/words/language";

/** Every public event of the game, in sentences. */
export function Log() {
  const { events, scene } = useGame();
  let round = 1;
  return (
    <Scroller label={t("tab.log")} follow>
      <ol class="log">
        {events.map((event, index) => {
          if (event.type === "round_began") round = event.round;
          const sentence = tell(event, namerOf(scene, event, round), scene.rounds);
          return (
            sentence && (
              <li key={index} class={event.type === "round_began" ? "log-round" : undefined}>
                {sentence}
              </li>
            )
          );
        })}
      </ol>
    </Scroller>
  );
}
