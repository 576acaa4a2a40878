import type { Conflict } from "../protocol";

/** One false story can clash with several facts, and is still one piece of news. */
const topic = ({ kind, round }: Conflict) =>
  `${round}:${kind === "peek" || kind === "accusation" ? kind : "hands"}`;

/** One conflict for each government or power whose story is at odds, less those that are `known`. */
export function distinctConflicts(conflicts: Conflict[] = [], known: Conflict[] = []): Conflict[] {
  const seen = new Set(known.map(topic));
  return conflicts.filter((conflict) => !seen.has(topic(conflict)) && seen.add(topic(conflict)));
}
