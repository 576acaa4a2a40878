import type { Round } from "../protocol";

export function withRounds(rounds: Round[], changed: Round[]): Round[] {
  const merged = [...rounds];
  for (const round of changed) merged[round.number - 1] = round;
  return merged;
}
