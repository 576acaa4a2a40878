import { signal } from "@preact/signals";
import type { Sharer, You } from "../shared/protocol";

/** Who has a shared device now. It is never stored, so a reload covers the screen. */
export const inHand = signal<Sharer | null>(null);

export const isCovered = (you: You) => you.silenced === "covered";

export const isPlaying = (you: You) => you.seat !== null || isCovered(you);
