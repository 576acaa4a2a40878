import { Story, Tiles } from "../../shared/board/pieces";
import type { GameEvent, Step } from "../../shared/protocol";
import { type Namer, tell } from "../../shared/words/events";
import { t } from "../../shared/words/language";

/** The hidden part of an event, if the viewpoint saw it. */
function Secret({ event }: { event: GameEvent }) {
  if (event.type === "saw_top_tile") return event.tile && <Tiles of={[event.tile]} />;
  if (event.type === "investigated" || event.type === "loyalty_shown")
    return event.party && <Story about="investigation" saw={[event.party]} />;
  const tiles = "hand" in event ? event.hand : event.type === "peeked" && event.tiles;
  return tiles ? <Tiles of={tiles} /> : null;
}

interface Props {
  step: Step;
  name: Namer;
  handovers: string[];
  abandoned: boolean;
}

export function Narration({ step, name, handovers, abandoned }: Props) {
  return (
    <>
      <div class="narration" role="status">
        {handovers.map((handover) => (
          <p key={handover}>{handover}</p>
        ))}
        {step.events.map((event, index) => {
          const sentence = tell(event, name, step.rounds);
          return (
            sentence && (
              <p key={index}>
                {sentence} <Secret event={event} />
              </p>
            )
          );
        })}
        {abandoned && <p>{t("replay.abandoned")}</p>}
      </div>
      {step.deck && (
        <p class="deck-order">
          {t("replay.deck")} <Tiles of={step.deck} />
        </p>
      )}
    </>
  );
}
