/** What a browser takes along to the server's next address. It travels after the `#`, so no server sees it. */

import { stored, storedNames, storedNow } from "../../shared/browser/stored";

/** Safari takes no more than about 80,000 characters. */
const LONGEST = 70_000;
const SEAT = /^(tv-)?token:[A-Z]{5}$/;

const isText = (value: unknown) => typeof value === "string";
const isListOf = (value: unknown, fits: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(fits);
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Anybody can make such a link, so only these names are taken, and only in these forms. */
function fits([name, value]: [string, unknown]): boolean {
  if (SEAT.test(name) || ["name", "profile", "device", "language", "last-table"].includes(name))
    return isText(value);
  if (name === "tables" || name === "lessons") return isListOf(value, isText);
  const kinds = ["games", "puzzles", "marks"];
  return name === "progress" && isRecord(value) && kinds.every((kind) => isListOf(value[kind], isRecord));
}

export type Belongings = [name: string, value: unknown][];

export function packed(): string {
  const all = storedNames()
    .map((name): [string, unknown] => [name, storedNow(name)])
    .filter(fits);
  const pack = (some: Belongings) => encodeURIComponent(JSON.stringify(Object.fromEntries(some)));
  // A profile brings the progress by itself.
  return pack(all).length < LONGEST ? pack(all) : pack(all.filter(([name]) => name !== "progress"));
}

export function unpacked(text: string): Belongings {
  try {
    return Object.entries(JSON.parse(decodeURIComponent(text))).filter(fits);
  } catch {
    return [];
  }
}

/** A seat replaces the watcher's place that its owner may have taken meanwhile. Nothing else is replaced. */
export function settleIn(belongings: Belongings) {
  for (const [name, value] of belongings) {
    if (SEAT.test(name) || storedNow(name) === null) stored<unknown>(name, null).value = value;
  }
}
