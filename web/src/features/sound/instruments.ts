/** A small band. Notes are MIDI numbers: 60 is middle C. */

import type { Mode, Studio } from "./studio";

export const hertz = (note: number) => 440 * 2 ** ((note - 69) / 12);

/** A stiff string, whose upper partials run sharp and fade first. */
const STRING: Mode[] = [1, 0.7, 0.5, 0.4, 0.25, 0.2, 0.08, 0.1].map((gain, index) => {
  const partial = index + 1;
  return [partial * Math.sqrt(1 + 0.0004 * partial ** 2), gain, partial ** -0.5];
});
const CHIME: Mode[] = [
  [1, 1, 1],
  [1.004, 0.3, 0.8],
  [2.76, 0.22, 0.35],
  [5.4, 0.07, 0.12],
];
/** A church bell's third is minor. */
const BELL: Mode[] = [
  [0.5, 0.5, 1],
  [1, 0.8, 0.8],
  [1.006, 0.3, 0.8],
  [1.19, 0.7, 0.65],
  [1.5, 0.3, 0.5],
  [2, 1, 0.55],
  [2.51, 0.3, 0.3],
  [3.01, 0.4, 0.25],
  [4.16, 0.25, 0.15],
];
const KETTLE: Mode[] = [
  [1, 1, 1],
  [1.5, 0.7, 0.8],
  [1.98, 0.5, 0.6],
  [2.44, 0.35, 0.45],
  [2.89, 0.25, 0.3],
];

export function piano(
  studio: Studio,
  at: number,
  notes: number[],
  gain: number,
  decay: number,
  spread = 0.008,
) {
  for (const [index, note] of notes.entries()) {
    studio.ring(at + index * spread, STRING, { hz: hertz(note), gain, decay, attack: 0.004 });
  }
}

export function chime(studio: Studio, at: number, note: number, gain: number) {
  studio.ring(at, CHIME, { hz: hertz(note), gain, decay: 0.9, attack: 0.002 });
}

export function bell(studio: Studio, at: number, note: number, gain: number, decay: number) {
  studio.ring(at, BELL, { hz: hertz(note), gain, decay, attack: 0.002 });
  studio.burst(at, { hz: 2400, gain: gain * 3, decay: 0.04 });
}

export function drum(studio: Studio, at: number, note: number, gain: number) {
  studio.ring(at, KETTLE, { hz: hertz(note), gain, decay: 1.1, attack: 0.003, bend: 1.12 });
  studio.burst(at, { hz: 500, gain: gain * 4, decay: 0.12 });
}

/** Two players to a note, never quite in tune. The tone opens as they blow, and closes as they stop. */
export function horns(studio: Studio, at: number, notes: number[], gain: number, hold: number) {
  const { context } = studio;
  const { amplifier, end } = studio.envelope(at, { gain, attack: 0.04, hold, decay: 0.25 + hold / 2 });
  const top = hertz(Math.max(...notes));
  const mouth = new BiquadFilterNode(context, { frequency: top });
  mouth.frequency
    .setValueAtTime(top, at)
    .exponentialRampToValueAtTime(top * 3 + 700, at + 0.07)
    .exponentialRampToValueAtTime(top * 1.2, end);
  mouth.connect(amplifier);
  for (const note of notes) {
    for (const side of [-1, 1]) {
      const lips = new OscillatorNode(context, { type: "sawtooth", frequency: hertz(note), detune: -40 });
      lips.detune.setTargetAtTime(side * studio.between(2, 7), at, 0.02);
      lips.connect(mouth);
      lips.start(at + studio.between(0, 0.015));
      lips.stop(end);
    }
  }
}
