/** The things on the table. No two uses of one sound quite alike. */

import type { Mode, Studio } from "./studio";

/** A small block of hardwood: uneven partials that die within a tenth of a second. */
const BLOCK: Mode[] = [
  [1, 1, 1],
  [1.47, 0.6, 0.7],
  [2.09, 0.75, 0.6],
  [2.76, 0.5, 0.45],
  [3.9, 0.35, 0.3],
  [5.4, 0.25, 0.2],
  [7.3, 0.12, 0.14],
];
const TABLE_TOP: Mode[] = [
  [1, 1, 1],
  [1.72, 0.8, 0.8],
  [2.6, 0.7, 0.6],
  [3.7, 0.55, 0.45],
  [5.1, 0.4, 0.35],
];
/** A free steel bar. */
const STEEL: Mode[] = [
  [1, 1, 1],
  [1.012, 0.5, 0.9],
  [2.76, 0.6, 0.6],
  [5.4, 0.25, 0.35],
];
/** The upper partials are all that a phone's speaker can play of it. */
const CHEST: Mode[] = [
  [1, 1, 1],
  [2.1, 0.55, 0.7],
  [3.4, 0.35, 0.5],
  [5.9, 0.3, 0.45],
  [8.2, 0.16, 0.35],
];

export function thump(studio: Studio, at: number, gain: number, hz = 104) {
  studio.ring(at, TABLE_TOP, { hz: hz * studio.between(0.96, 1.04), gain, decay: 0.2, attack: 0.002 });
  studio.burst(at, { hz: 420, gain: gain * 5, decay: 0.09 });
}

export function knock(studio: Studio, at: number, gain: number, hz: number) {
  studio.ring(at, BLOCK, { hz: hz * studio.between(0.98, 1.02), gain, decay: 0.14 });
  studio.burst(at, { hz: hz * 4, q: 0.5, gain: gain * 3, decay: 0.025 });
}

export function clink(studio: Studio, at: number, gain: number, hz: number, decay = 0.09) {
  studio.ring(at, STEEL, { hz, gain, decay });
  studio.burst(at, { hz: 5000, gain: gain * 2, decay: 0.015 });
}

/** A card slides off the cloth, its corner snaps, and it lands. */
export function card(studio: Studio, at: number, loudness = 1) {
  const gain = loudness * studio.between(0.7, 1);
  const hz = studio.between(1900, 3100);
  const length = studio.between(0.055, 0.09);
  studio.scrape(at, { hz, to: hz * 1.7, gain: gain * 0.4, length, grains: 900, crest: 0.7 });
  studio.burst(at + length * 0.75, { hz: hz * 1.3, q: 1.2, gain: gain * 0.7, decay: 0.02 });
  studio.burst(at + length, { hz: hz / 3, gain: gain * 0.9, decay: 0.06, attack: 0.002 });
  studio.burst(at + length, { hz: 210, q: 1.5, gain: gain * 1.6, decay: 0.07, attack: 0.003 });
}

export function riffle(studio: Studio, at: number) {
  let time = at;
  for (let edge = 0; edge < 28; edge++) {
    const gain = studio.between(0.2, 0.55);
    studio.burst(time, { hz: studio.between(1400, 3400), q: 1.1, gain, decay: 0.03 });
    time += studio.between(0.5, 1.5) * (0.022 - edge * 0.0005);
  }
  studio.scrape(at, { hz: 900, to: 2200, gain: 0.25, length: time - at + 0.1, grains: 400, crest: 0.8 });
}

export function tear(studio: Studio, at: number) {
  studio.scrape(at, { hz: 1100, to: 1700, gain: 0.45, length: 0.13, grains: 700, crest: 0.4 });
  studio.scrape(at + 0.14, { hz: 1300, to: 3800, gain: 0.6, length: 0.36, grains: 600, crest: 0.75 });
}

/** Rubber slaps the paper, the table takes the blow, the handle rattles, and the ink lets go. */
export function stamp(studio: Studio, at: number, gain: number, hz: number) {
  studio.burst(at, { hz: 1300, q: 0.5, gain: gain * 1.3, decay: 0.05 });
  thump(studio, at + 0.002, gain * 0.2, hz);
  knock(studio, at + 0.014, gain * 0.07, hz * 6.5);
  studio.scrape(at + 0.24, { hz: 2600, gain: gain * 0.14, length: 0.07, grains: 900, crest: 0.8 });
}

export function gavel(studio: Studio, at: number, gain: number) {
  knock(studio, at, gain * 0.3, 560);
  knock(studio, at, gain * 0.1, 930);
  thump(studio, at + 0.001, gain * 0.09, 130);
  knock(studio, at + studio.between(0.035, 0.045), gain * 0.025, 570);
}

export function beat(studio: Studio, at: number, gain: number, hz: number) {
  studio.ring(at, CHEST, { hz, gain, decay: 0.22, attack: 0.008, bend: 1.5 });
  studio.burst(at, { type: "lowpass", hz: 380, gain: gain * 2.5, decay: 0.12, attack: 0.008 });
}

/** The crack, the blast, the room's roar, and the case bouncing on the floor. */
export function pistol(studio: Studio, at: number) {
  studio.burst(at, { type: "highpass", hz: 900, gain: 0.9, decay: 0.05, attack: 0.0001 });
  studio.burst(at, { type: "lowpass", hz: 3800, to: 400, gain: 2, decay: 0.2, attack: 0.0003 });
  studio.ring(at, CHEST, { hz: 68, gain: 0.35, decay: 0.2, bend: 2.6 });
  studio.burst(at + 0.02, { type: "lowpass", hz: 2200, to: 250, gain: 0.35, decay: 1.5, attack: 0.02 });
  for (const [bounce, delay] of [0.62, 0.79, 0.9, 0.96].entries()) {
    clink(studio, at + delay, 0.025 * 0.65 ** bounce, studio.between(3100, 3250), 0.16);
  }
}

/** Drawn from its sheath, driven into the table, and left quivering. */
export function blade(studio: Studio, at: number) {
  studio.scrape(at, { hz: 3200, to: 6800, q: 3, gain: 0.5, length: 0.3, grains: 1500, crest: 0.85 });
  studio.ring(at + 0.12, STEEL, { hz: 2150, gain: 0.035, attack: 0.16, decay: 0.7 });
  studio.burst(at + 0.44, { hz: 600, to: 2200, q: 1.5, gain: 0.35, attack: 0.11, decay: 0.04 });
  thump(studio, at + 0.56, 0.18);
  knock(studio, at + 0.56, 0.18, 390);
  for (let swing = 1; swing <= 10; swing++) {
    studio.ring(at + 0.57 + swing * 0.036, STEEL, { hz: 310, gain: 0.07 * 0.78 ** swing, decay: 0.07 });
  }
}
