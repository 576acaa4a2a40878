/** What each moment sounds like. All the music is in D, over the room's tone: major for Liberals, minor for Fascists. */

import type { Cue } from "../../shared/browser/sound";
import { bell, chime, drum, horns, piano } from "./instruments";
import { beat, blade, card, clink, gavel, knock, pistol, riffle, stamp, tear, thump } from "./props";
import type { Studio } from "./studio";

/** A cue is told nothing about the game, so none can sound different by role or hand. */
export const CUES: Record<Cue, (studio: Studio, at: number) => void> = {
  turn(studio, at) {
    chime(studio, at, 76, 0.1);
    chime(studio, at + 0.13, 81, 0.1);
  },
  deal(studio, at) {
    riffle(studio, at);
    knock(studio, at + 0.58, 0.04, 420);
    for (let dealt = 0; dealt < 5; dealt++) card(studio, at + 0.72 + dealt * 0.14 + studio.between(0, 0.02));
  },
  paper: card,
  elected(studio, at) {
    gavel(studio, at, 0.8);
    gavel(studio, at + 0.26, 1);
  },
  rejected(studio, at) {
    thump(studio, at, 0.1, 90);
    piano(studio, at, [57, 63], 0.05, 0.45);
    piano(studio, at + 0.2, [50, 56, 62], 0.05, 0.9);
  },
  heartbeat(studio, at) {
    for (const [index, delay] of [0, 0.74, 1.42].entries()) {
      const gain = 0.15 + index * 0.04;
      beat(studio, at + delay, gain, 56);
      beat(studio, at + delay + 0.23, gain * 0.7, 68);
    }
  },
  relief(studio, at) {
    studio.burst(at, { hz: 1300, to: 600, q: 1.2, gain: 0.1, attack: 0.12, decay: 1 });
    piano(studio, at, [50, 57, 64, 66], 0.03, 1.6, 0.07);
  },
  liberal(studio, at) {
    stamp(studio, at, 0.9, 124);
    piano(studio, at + 0.08, [62, 66, 69, 74], 0.03, 1.3, 0.05);
  },
  fascist(studio, at) {
    stamp(studio, at, 1.1, 92);
    piano(studio, at + 0.06, [38, 50, 56, 65], 0.04, 1.6);
  },
  power(studio, at) {
    clink(studio, at, 0.06, 1500);
    studio.scrape(at + 0.02, { hz: 2400, q: 4, gain: 0.5, length: 0.13, grains: 250, crest: 0.6 });
    clink(studio, at + 0.16, 0.1, 980);
    knock(studio, at + 0.16, 0.08, 340);
    bell(studio, at + 0.24, 62, 0.05, 1.9);
  },
  chaos(studio, at) {
    drum(studio, at, 38, 0.14);
    piano(studio, at, [44, 50, 51, 57], 0.035, 1.6);
    for (let falling = 0; falling < 12; falling++) {
      const time = at + falling * 0.075 + studio.between(0, 0.06);
      if (falling % 2) card(studio, time);
      else knock(studio, time, studio.between(0.06, 0.13), studio.between(260, 780));
    }
  },
  veto(studio, at) {
    tear(studio, at);
    thump(studio, at + 0.6, 0.1);
  },
  shot: pistol,
  dagger: blade,
  liberals_win(studio, at) {
    drum(studio, at, 45, 0.08);
    horns(studio, at, [57, 61], 0.06, 0.08);
    horns(studio, at + 0.2, [57, 62], 0.06, 0.08);
    horns(studio, at + 0.4, [57, 62, 66], 0.055, 0.24);
    horns(studio, at + 0.8, [55, 64, 69], 0.055, 0.24);
    horns(studio, at + 1.2, [50, 57, 66, 69, 74], 0.05, 1);
    drum(studio, at + 1.2, 50, 0.12);
    for (const [index, note] of [81, 86, 90].entries()) chime(studio, at + 1.2 + index * 0.12, note, 0.04);
  },
  fascists_win(studio, at) {
    drum(studio, at, 38, 0.14);
    horns(studio, at, [38, 53, 57], 0.06, 0.35);
    drum(studio, at + 0.6, 39, 0.14);
    horns(studio, at + 0.6, [39, 51, 54], 0.06, 0.35);
    drum(studio, at + 1.2, 38, 0.18);
    horns(studio, at + 1.2, [38, 50, 57, 65], 0.05, 1);
    bell(studio, at + 1.2, 62, 0.06, 2.6);
  },
};
