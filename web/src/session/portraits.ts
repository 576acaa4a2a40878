import { stored } from "../shared/browser/stored";
import type { Review } from "../shared/protocol";

/** Release 1's game files have no portraits, and its page kept those of the last game here. */
const lastPortraits = stored<{ replay: string; portraits: number[] } | null>("last-cast", null);

export function withKeptPortraits(review: Review, replay: string): Review {
  const kept = lastPortraits.value;
  if (kept?.replay !== replay) return review;
  const holders = review.holders.map((one) => ({
    ...one,
    portrait: one.portrait ?? kept.portraits[one.seat] ?? null,
  }));
  return { ...review, holders };
}

/** Where this tab saw each game end. Not stored, or a TV could be led back to a player's seat. */
export const endedAt = new Map<string | undefined, string>();
