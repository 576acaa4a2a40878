import type { Round, State } from "../protocol";

/** All that this browser knows of a table: the state frames so far, merged. */
export interface View extends Required<Omit<State, "type" | "full">> {
  /** `performance.now()` when `seconds_left` was true. */
  receivedAt: number;
}

export function withRounds(rounds: Round[], changed: Round[]): Round[] {
  const merged = [...rounds];
  for (const round of changed) merged[round.number - 1] = round;
  return merged;
}

const append = <T>(held: T[], added: T[] | undefined) => (added?.length ? [...held, ...added] : held);

export function merge(view: View | null, frame: State): View {
  const receivedAt = performance.now();
  if (frame.full || !view) return { ...(frame as Required<State>), receivedAt };
  return {
    ...view,
    ...frame,
    receivedAt,
    rounds: frame.rounds ? withRounds(view.rounds, frame.rounds) : view.rounds,
    events: append(view.events, frame.events),
    chat: append(view.chat, frame.chat),
  };
}
