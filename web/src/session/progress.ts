/** What the player has done alone. It lives in the browser, and in their profile if they have one. */
import { serverless } from "../shared/browser/site";
import { stored } from "../shared/browser/stored";
import { api, isRefusal } from "../shared/http/api";
import type { LessonId, Progress } from "../shared/protocol";
import { recoveryCode } from "./identity";

const KEPT = 2000;
const NONE: Progress = { games: [], puzzles: [], marks: [] };

export const progress = stored<Progress>("progress", NONE);

/** Kept in the browser alone. */
export const lessonsDone = stored<LessonId[]>("lessons", []);

/** What fails to reach the profile goes with the next attempt. */
export async function syncProgress() {
  const [bearer, body] = [recoveryCode.peek(), progress.peek()];
  if (!bearer || serverless) return;
  const all = await api<Progress>("/profile/progress", { body, bearer }).catch((error) => {
    if (isRefusal(error, "bad_profile") && recoveryCode.peek() === bearer) forgetProgress();
  });
  if (all && progress.peek() === body && recoveryCode.peek() === bearer) progress.value = all;
}

/** Only the first of an id counts. */
export function record<Kind extends keyof Progress>(kind: Kind, done: Omit<Progress[Kind][number], "at">) {
  const before = progress.peek();
  if (before[kind].some(({ id }) => id === done.id)) return;
  const dated = { ...done, at: Math.floor(Date.now() / 1000) };
  progress.value = { ...before, [kind]: [...before[kind], dated].slice(-KEPT) };
  void syncProgress();
}

export async function recordWin(id: string) {
  // The game may have been dealt on another device.
  if (!progress.peek().games.some((game) => game.id === id)) await syncProgress();
  const before = progress.peek();
  if (!before.games.some((game) => game.id === id && !game.won)) return;
  const games = before.games.map((game) => (game.id === id ? { ...game, won: true } : game));
  progress.value = { ...before, games };
  void syncProgress();
}

/** The next profile on this browser may be somebody else's. */
export function forgetProgress() {
  progress.value = NONE;
}
