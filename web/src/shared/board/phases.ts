import type { Phase } from "../protocol";

interface Look {
  /** Whose placard stands on an idle desk. */
  acting: "president" | "chancellor" | null;
  /** The government has yet to be elected. */
  standing?: true;
}

/** How the table looks in each phase. */
export const PHASE_LOOKS: Record<Phase, Look> = {
  nomination: { acting: "president", standing: true },
  election: { acting: null, standing: true },
  discard: { acting: "president" },
  enact: { acting: "chancellor" },
  veto: { acting: "president" },
  investigation: { acting: "president" },
  special_election: { acting: "president" },
  peek: { acting: "president" },
  execution: { acting: "president" },
  show_loyalty: { acting: "president" },
  peek_and_drop: { acting: "president" },
  assassination: { acting: null },
  ended: { acting: null },
};
