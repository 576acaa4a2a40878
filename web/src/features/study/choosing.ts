import { stored } from "../../shared/browser/stored";
import type { Attempt, PuzzleEntry, PuzzleIndex, Theme } from "../../shared/protocol";

export const THEMES: Theme[] = ["liar", "team", "nominate", "ballot", "shoot", "claim"];

export const filter = stored<{ theme: Theme | null; difficulty: PuzzleEntry["difficulty"] | null }>(
  "puzzle-filter",
  {
    theme: null,
    difficulty: 1,
  },
);

/** Those that fit the filter and are untried. The day's puzzle is kept for its own page. */
export function untried({ puzzles, daily }: PuzzleIndex, attempts: Attempt[]): PuzzleEntry[] {
  const tried = new Set([daily, ...attempts.map(({ id }) => id)]);
  const { theme, difficulty } = filter.value;
  return puzzles.filter(
    (one) =>
      !tried.has(one.id) &&
      one.theme === (theme ?? one.theme) &&
      one.difficulty === (difficulty ?? one.difficulty),
  );
}
