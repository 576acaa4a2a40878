import { useEffect } from "preact/hooks";
import { loadFeature } from "../../shared/loading/features";
import type { Features } from "../Lazy";

/** Long enough for the table itself, with its fonts, to have had the network first. */
const DELAY_MS = 3000;
const AT_A_TABLE: (keyof Features)[] = [
  "ledger",
  "ending",
  "members",
  "seat",
  "menu",
  "rules",
  "lobby",
  "notices",
  "readings",
  "sound",
  "powers",
  "log",
  "suggestions",
];

/** Fetches all that a table may come to show, so that none of it depends on a server that is restarting. */
export function usePrefetch(connected: boolean, tv: boolean) {
  useEffect(() => {
    if (!connected) return undefined;
    const features: (keyof Features)[] = tv ? ["tv", ...AT_A_TABLE] : AT_A_TABLE;
    // What fails is tried again after the next reconnection, or when it is needed.
    const waiting = setTimeout(() => Promise.allSettled(features.map(loadFeature)), DELAY_MS);
    return () => clearTimeout(waiting);
  }, [connected, tv]);
}
