/** What a browser takes along to the server's next address. It travels after the `#`, so no server sees it. */

import { stored, storedNames, storedNow } from "../../shared/browser/stored";
import { ROLES } from "../../shared/protocol";

/** Safari takes no more than about 80,000 characters. */
const LONGEST = 70_000;

type Form = (value: unknown) => boolean;

const text: Form = (value) => typeof value === "string";
const number: Form = (value) => typeof value === "number";
const flag: Form = (value) => typeof value === "boolean";
const listOf =
  (item: Form): Form =>
  (value) =>
    Array.isArray(value) && value.every(item);
const having =
  (fields: Record<string, Form> = {}): Form =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(fields).every(([field, form]) => form(Reflect.get(value, field)));

/** Anybody can make such a link, so only these names are taken, and only in these forms. */
const FORMS = new Map(
  Object.entries({
    name: text,
    profile: text,
    "profile-kept": flag,
    device: text,
    language: text,
    "last-table": text,
    "club-tonight": having({ club: text, tapped: flag, went: text }),
    tables: listOf(text),
    party: listOf(text),
    lessons: listOf(text),
    "lesson:": having({ at: number, right: flag }),
    progress: having({ games: listOf(having()), puzzles: listOf(having()), marks: listOf(having()) }),
    "rule-sets": listOf(having({ name: text, rules: having() })),
    coach: having({ on: flag, learnt: listOf(text) }),
    solo: having({ players: number, level: text }),
    sound: text,
    "sound:": text,
    "secret-ballot": flag,
    "read-aloud": flag,
    "push-to-talk": flag,
    "mic-muted": flag,
    // These are followed by a table's code.
    "token:": text,
    "tv-token:": text,
    "brought-profile:": flag,
    "unfinished:": flag,
    "notes:": having({ deal: text, marks: having(), withheld: listOf(text) }),
    "briefed:": having({ game: number, members: listOf(number), shownIn: number }),
    "ballot:": having({ election: text, ja: flag }),
    "muted:": listOf(number),
    "solo:": having(),
    "replayed:": flag,
    "dealt:": having({ game: number, seat: number, roles: listOf((role) => `${role}` in ROLES) }),
  }),
);

const fits = ([name, value]: [string, unknown]) => !!FORMS.get(name.replace(/:.+/, ":"))?.(value);
const isOfTable = (name: string) => /:[A-Z]{5}(:\d+)?$/.test(name);

export type Belongings = [name: string, value: unknown][];

export function packed(): string {
  const pack = (some: Belongings) => encodeURIComponent(JSON.stringify(Object.fromEntries(some)));
  const all = storedNames()
    .map((name): [string, unknown] => [name, storedNow(name)])
    .filter(fits)
    .sort((a, b) => pack([a]).length - pack([b]).length);
  // The longest is as a rule the progress, which a profile brings by itself.
  while (pack(all).length >= LONGEST) all.pop();
  return pack(all);
}

export function unpacked(packing: string): Belongings {
  try {
    return Object.entries(JSON.parse(decodeURIComponent(packing))).filter(fits);
  } catch {
    return [];
  }
}

/** A seat and its notes replace the watcher's place that its owner may have taken meanwhile. Lists are joined. */
export function settleIn(belongings: Belongings) {
  for (const [name, value] of belongings) {
    const here = storedNow(name);
    const kept = stored<unknown>(name, null);
    if (here === null || isOfTable(name)) kept.value = value;
    else if (name === "tables" || name === "lessons") kept.value = [...new Set([value, here].flat())];
  }
}
