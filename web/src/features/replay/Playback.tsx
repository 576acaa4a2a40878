import { useLayoutEffect, useState } from "preact/hooks";
import { IconButton } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

const STEP_MS = 1400;
const LINE_MS = 1500;
const LONGEST_MS = 9000;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  position: number;
  last: number;
  /** Of talk at this step, which take time to read. */
  lines: number;
  onMove(position: number): void;
}

export function Playback({ position, last, lines, onMove }: Props) {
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
    const stay = Math.min(STEP_MS + lines * LINE_MS, LONGEST_MS);
    const next = playing ? setTimeout(() => onMove(position + 1), stay) : undefined;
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
