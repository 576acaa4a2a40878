import { effect, signal } from "@preact/signals";
import { type Cue, roomTension, soundLevel, soundOn } from "../../shared/browser/sound";
import { CUES } from "./cues";
import { RoomTone } from "./roomTone";
import { Studio } from "./studio";

/** Time for the audio thread to be given a whole cue before its first, sharpest part is due. */
const LEAD = 0.03;

function connect(audio: AudioContext) {
  const studio = new Studio(audio);
  const hidden = signal(document.hidden);
  document.addEventListener("visibilitychange", () => {
    hidden.value = document.hidden;
  });

  effect(() => studio.mute(soundLevel.value === "off"));

  let tone: RoomTone | undefined;
  effect(() => {
    const tension = soundOn.value && !hidden.value ? roomTension.value : null;
    if (tension === null) {
      tone?.stop();
      tone = undefined;
    } else {
      tone ??= new RoomTone(studio);
      tone.tighten(tension);
    }
  });

  return (cue: Cue) => {
    // A suspended context would save the cues up, and play them all at the next tap.
    if (audio.state === "running") CUES[cue](studio, audio.currentTime + LEAD);
  };
}

let player: ((cue: Cue) => void) | undefined;

/** Plays cues on the page's one context, and from the first call keeps the room's tone as the game wants it. */
export function playerFor(audio: AudioContext) {
  player ??= connect(audio);
  return player;
}
