import type { View } from "../../session/view";
import type { Cue } from "../../shared/browser/sound";
import type { Role, Scene } from "../../shared/protocol";
import { ROLES } from "../../shared/protocol";

/** One step of a scene. Steps are kept by timers, not by animations, so reduced motion has them too. */
interface Beat {
  /** As a share of the scene. */
  at: number;
  cue?: Cue;
  /** From here on, the table and the screen reader know of the scene's event. */
  tells?: true;
}

const spread = (count: number, from: number, to: number, cue: Cue): Beat[] =>
  Array.from({ length: count }, (_, n) => ({ at: from + ((to - from) * n) / Math.max(1, count - 1), cue }));

/** Ja and Nein by turns, so that a close vote stays open to the end. */
export function ballotOrder(ballots: (boolean | null)[]): number[] {
  const cast = ballots.flatMap((ja, seat) => (ja === null ? [] : [{ ja, seat }]));
  const rank = (one: (typeof cast)[number]) => cast.filter(({ ja }) => ja === one.ja).indexOf(one);
  return [...cast].sort((a, b) => rank(a) - rank(b)).map(({ seat }) => seat);
}

/** The Liberals first, and Hitler last. */
export function unmaskingOrder(roles: Role[]): number[] {
  const rank = (role: Role) => Number(ROLES[role].party === "fascist") + Number(role === "hitler");
  return [...roles.entries()].sort(([, a], [, b]) => rank(a) - rank(b)).map(([seat]) => seat);
}

export function beatsOf({ kind, event, tense, hit }: Scene): Beat[] {
  const suspense: Beat = { at: 0, cue: tense ? "heartbeat" : undefined };
  switch (event.type) {
    case "ballots_revealed":
      if (kind === "question")
        return [
          { at: 0, cue: "heartbeat" },
          { at: 0.68, cue: hit ? "dagger" : "relief" },
        ];
      return [
        ...spread(ballotOrder(event.ballots).length, 0.1, tense ? 0.68 : 0.5, "paper"),
        { at: tense ? 0.72 : 0.56, cue: event.elected ? "elected" : "rejected", tells: true },
      ];
    case "enacted":
      if (kind === "hitler_zone" || kind === "veto_zone") return [{ at: 0, cue: "power" }];
      return [
        kind === "chaos" ? { at: 0, cue: "chaos" } : suspense,
        { at: tense || event.chaos ? 0.52 : 0.25, cue: "paper" },
        { at: 0.74 },
        { at: 0.88, cue: event.policy, tells: true },
      ];
    case "executed":
      return [
        { at: 0, cue: "heartbeat" },
        { at: 0.4, cue: "shot", tells: true },
        { at: 0.7, cue: hit ? "relief" : undefined },
      ];
    case "assassinated":
      return [
        { at: 0, cue: "heartbeat", tells: true },
        { at: 0.68, cue: hit ? "dagger" : "relief" },
      ];
    case "ended":
      return [
        { at: 0, cue: `${event.outcome.winner}s_win`, tells: true },
        ...spread(event.outcome.roles.length - 1, 0.18, 0.55, "paper"),
        { at: 0.74, cue: "fascist" },
      ];
    case "power_granted":
      return [{ at: 0, cue: "power", tells: true }];
    case "veto_answered":
      return [{ at: 0, cue: "veto", tells: true }];
    case "assassination_began":
      return [{ at: 0, cue: "dagger", tells: true }];
    default:
      return [{ at: 0, cue: "deal" }];
  }
}

/** What a scene leaves on the table, until the frame that brought it is shown whole. */
export function leftBy({ event }: Scene, board: View["board"]): View["board"] {
  if (!board) return board;
  if (event.type === "executed")
    return { ...board, alive: board.alive.filter((seat) => seat !== event.target) };
  if (event.type !== "enacted") return board;
  const track = `${event.policy}_policies` as const;
  return { ...board, [track]: board[track] + 1 };
}
