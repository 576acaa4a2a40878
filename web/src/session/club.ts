import { signal } from "@preact/signals";
import { stored } from "../shared/browser/stored";

interface Tonight {
  club: string;
  /** "I'm here" was tapped on this device, so the seat belongs here and on no other. */
  tapped: boolean;
  /** The last table that this device went to by itself. */
  went: string;
}

/** The club whose next round this browser is waiting for. */
export const clubTonight = stored<Tonight | null>("club-tonight", null);

/** Nobody is taken out of a game under way. */
export const inAGame = signal(false);
