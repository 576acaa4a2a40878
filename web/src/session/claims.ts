import { signal } from "@preact/signals";
import type { Claim, Prompt } from "../shared/protocol";
import { cardShownIn, powerShowing } from "../shared/rules";
import { t } from "../shared/words/language";
import type { useTable } from "./context";

export interface PickedClaim {
  prompt: Prompt;
  claim: Claim;
  /** `performance.now()` when it was typed, if it was. */
  typedAt?: number;
}

/** Picked by a tap or by typing, and not yet confirmed. */
export const pickedClaim = signal<PickedClaim | null>(null);

export const stories = (prompt: Prompt): Claim[] =>
  prompt.actions.filter((action) => action.type === "claim");

export const aboutHand = (prompt: Prompt) => stories(prompt).some(({ about }) => !powerShowing(about));

/** The newest first, so that what a power has just shown is in sight at once. */
export function openClaims(optional: Prompt[]): Prompt[] {
  const recency = (prompt: Prompt) => 2 * (stories(prompt)[0]?.round ?? 0) + Number(!aboutHand(prompt));
  return optional.filter((prompt) => stories(prompt).length).sort((a, b) => recency(b) - recency(a));
}

export const claimQuestion = ({ about, round }: Claim, { rounds, name }: ReturnType<typeof useTable>) =>
  t(`claim.${about}`, { round, name: name(cardShownIn(rounds[round - 1])) });
