import { useEffect, useRef, useState } from "preact/hooks";
import { play, type Tune, vibrate } from "../browser/sound";
import type { GameEvent } from "../protocol";
import { useGame } from "../table/context";
import { tell } from "../words/events";
import { t } from "../words/language";

const KEPT = 12;

function tuneOf(event: GameEvent): Tune | undefined {
  switch (event.type) {
    case "ballots_revealed":
      return "ballots";
    case "enacted":
      return event.chaos ? "chaos" : event.policy;
    case "executed":
      return "execution";
    case "ended":
      return "ended";
    default:
      return undefined;
  }
}

/** Tells what happens to those who aren't looking: by screen reader, sound and vibration. */
export function Announcer() {
  const { events, prompt, name } = useGame();
  const [arrivedAt] = useState(events.length);
  const heard = useRef(arrivedAt);

  useEffect(() => {
    const tune = events.slice(heard.current).map(tuneOf).findLast(Boolean);
    heard.current = events.length;
    if (tune) play(tune);
  }, [events.length]);

  useEffect(() => {
    if (!prompt) return;
    play("turn");
    vibrate();
  }, [prompt?.id]);

  const from = Math.max(arrivedAt, events.length - KEPT);
  return (
    <div class="unseen" role="log" aria-label={t("announcer.label")}>
      {events.slice(from).map((event, index) => (
        <p key={from + index}>{tell(event, name)}</p>
      ))}
      {prompt && <p key={prompt.id}>{t("turn.title")}</p>}
    </div>
  );
}
