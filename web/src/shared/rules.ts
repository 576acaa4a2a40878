/** The engine's tables and numbers, which protocol.ts carries, in the shapes that the screens need. */
import {
  ENDINGS,
  FAILURES_TO_CHAOS,
  FASCIST_POLICIES_TO_WIN,
  LIBERAL_POLICIES_TO_WIN,
  POWERS,
  type Power,
  type Reason,
  ROLES,
  type Role,
  type Rules,
  type Subject,
} from "./protocol";

export const ALL_ROLES = Object.keys(ROLES) as Role[];
export const ALL_POWERS = Object.keys(POWERS) as Power[];

/** The slots printed on the boards. */
export const SLOTS = {
  liberal: LIBERAL_POLICIES_TO_WIN,
  fascist: FASCIST_POLICIES_TO_WIN,
  tracker: FAILURES_TO_CHAOS,
};

/** For messages: a zone that starts beyond the last slot never opens. */
export const zoneStart = (policies: number) => (policies >= SLOTS.fascist ? "never" : policies);

export const hasWon = (role: Role, reason: Reason) => ROLES[role].party === ENDINGS[reason].winner;

/** The power that shows this, or none for a hand. */
export const powerShowing = (about: Subject) => ALL_POWERS.find((power) => POWERS[power].shows === about);

/** How many of each role are dealt. The server sends only the numbers that a table can choose. */
export function roleCounts({ players, fascists }: Rules): Record<Role, number> {
  const others = { fascist: fascists, hitler: 1 };
  return { ...others, liberal: Object.values(others).reduce((left, count) => left - count, players) };
}
