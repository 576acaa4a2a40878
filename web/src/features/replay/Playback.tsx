import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

const STEP_MS = 1400;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Playback(props: { position: number; last: number; onMove(position: number): void }) {
  const { position, last, onMove } = props;
  const [started, setStarted] = useState(false);
  const playing = started && position < last;

  function move(to: number) {
    setStarted(false);
    onMove(Math.max(0, Math.min(last, to)));
  }
  function playOrPause() {
    if (position === last) onMove(0);
    setStarted(!playing);
  }

  useLayoutEffect(() => {
    const next = playing ? setTimeout(() => onMove(position + 1), STEP_MS) : undefined;
    function press({ key, target, altKey }: KeyboardEvent) {
      const by = ARROWS[key];
      if (by && !altKey && !(target as Element).closest("input, select")) move(position + by);
    }
    addEventListener("keydown", press);
    return () => {
      clearTimeout(next);
      removeEventListener("keydown", press);
    };
  }, [playing, position]);

  return (
    <div class="transport">
      <IconButton icon="first" label={t("replay.first")} onClick={() => move(0)} />
      <IconButton icon="previous" label={t("replay.previous")} onClick={() => move(position - 1)} />
      <IconButton
        icon={playing ? "pause" : "play"}
        label={t(playing ? "replay.pause" : "replay.play")}
        onClick={playOrPause}
      />
      <IconButton icon="next" label={t("replay.next")} onClick={() => move(position + 1)} />
      <IconButton icon="last" label={t("replay.last")} onClick={() => move(last)} />
      <input
        type="range"
        aria-label={t("replay.position")}
        max={last}
        value={position}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
