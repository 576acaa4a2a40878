import { stored } from "./stored";

export const SOUND_LEVELS = ["off", "turn", "all"] as const;
export const soundLevel = stored<(typeof SOUND_LEVELS)[number]>("sound", "turn");

/** A wave, the seconds between notes, and the notes in hertz. Synthesised, so nothing is downloaded. */
const TUNES = {
  turn: ["sine", 0.13, [659, 880]],
  ballots: ["triangle", 0.05, [330, 392, 330, 440]],
  liberal: ["triangle", 0.12, [392, 494, 587]],
  fascist: ["sawtooth", 0.16, [147, 139, 110]],
  chaos: ["square", 0.07, [233, 165, 247, 156, 262, 110]],
  execution: ["sawtooth", 0.04, [196, 98, 65, 49]],
  assassination: ["sawtooth", 0.3, [98, 104, 98, 104, 73]],
  ended: ["triangle", 0.18, [262, 330, 392, 523, 523]],
} satisfies Record<string, [OscillatorType, number, number[]]>;

export type Tune = keyof typeof TUNES;

let audio: AudioContext | undefined;

/** Browsers refuse sound and vibration until the page has been touched. */
let touched = false;

function unlock() {
  touched = true;
  if (soundLevel.value === "off" || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}
addEventListener("click", unlock);

export function play(tune: Tune) {
  // A suspended context would save the notes up, and play them all at the next tap.
  if (audio?.state !== "running") return;
  if (soundLevel.value === "off" || (soundLevel.value === "turn" && tune !== "turn")) return;
  const [type, gap, notes] = TUNES[tune];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    const note = new OscillatorNode(audio, { type, frequency });
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}

export function vibrate() {
  if (touched && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
}
