/** What the player wants to hear. The sounds themselves are in features/sound, which loads at the first one. */

import { computed, effect, signal } from "@preact/signals";
import { loadedFeatures, loadFeature } from "../loading/features";
import { stored } from "./stored";

export type Cue =
  | "turn"
  | "deal"
  | "paper"
  | "elected"
  | "rejected"
  | "heartbeat"
  | "relief"
  | "liberal"
  | "fascist"
  | "power"
  | "chaos"
  | "veto"
  | "shot"
  | "dagger"
  | "liberals_win"
  | "fascists_win";

interface SoundFeature {
  playerFor(audio: AudioContext): (cue: Cue) => void;
}

export const SOUND_LEVELS = ["off", "turn", "all"] as const;
type Level = (typeof SOUND_LEVELS)[number];

/** True on a TV and in a solo game, where no other device in the room plays the same sounds. */
export const soundByDefault = signal(false);

const alone = stored<Level | null>("sound:alone", null);
const shared = stored<Level | null>("sound:shared", null);
/** Earlier releases kept one choice for every table. */
const anywhere = stored<Level | null>("sound", null);
const choice = () => (soundByDefault.value ? alone : shared);

export const soundLevel = computed(
  () => choice().value ?? anywhere.value ?? (soundByDefault.value ? "all" : "turn"),
);
export const soundOn = computed(() => soundLevel.value === "all");
export const roomTension = signal<number | null>(null);

export function chooseSound(level: Level) {
  choice().value = level;
  wake();
}

export function toggleSound() {
  const quiet = soundByDefault.value ? "off" : "turn";
  chooseSound(soundOn.value ? quiet : "all");
}

// The audio session is left alone, so an iPhone's silent switch mutes the game and the microphone still works.
let audio: AudioContext | undefined;

/** Browsers refuse sound and vibration until the page has been touched. */
export const touched = signal(false);

/** Safari starts sound only within a tap, and stops it again for a call or a locked screen. */
function wake() {
  if (soundLevel.value === "off" || !("AudioContext" in globalThis)) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    touched.value = true;
    wake();
  });
}

async function player() {
  const context = wake();
  if (!context) return undefined;
  // The table's fonts have the network first. After a failure, the next sound tries again.
  if (!loadedFeatures.peek().sound)
    await document.fonts.ready.then(() => loadFeature("sound")).catch(() => {});
  return (loadedFeatures.peek().sound as SoundFeature | undefined)?.playerFor(context);
}

const LATE_MS = 300;

export function play(cue: Cue) {
  if (!soundOn.value && cue !== "turn") return;
  const due = performance.now() + LATE_MS;
  // What waited for the download has missed its picture, but it is still the player's turn.
  void player().then((sound) => (cue === "turn" || performance.now() < due) && sound?.(cue));
}

/** The room's tone, from 0 at ease to 1 on the brink, or null for none. */
export function room(tension: number | null) {
  roomTension.value = tension;
}

effect(() => {
  if (soundOn.value && roomTension.value !== null) void player();
});

export function vibrate() {
  if (touched.peek() && "vibrate" in navigator) navigator.vibrate([90, 60, 90]);
}
