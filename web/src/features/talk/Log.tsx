import { useTable } from "../../session/context";
import { Scroller } from "../../shared/ui/Scroller";
import { tell } from "../../shared/words/events";
import { t } from "../../shared/words/language";

/** Every public event of the game, in sentences. */
export function Log() {
  const { events, rounds, name } = useTable();
  return (
    <Scroller label={t("tab.log")} follow>
      <ol class="log">
        {events.map((event, index) => {
          const sentence = tell(event, name, rounds);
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
