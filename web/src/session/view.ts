import { distinctConflicts } from "../shared/board/conflicts";
import { withRounds } from "../shared/board/rounds";
import type { Conflict, GameEvent, Line, Notice, NoticeKind, Reread, State } from "../shared/protocol";
import { isSlowTurn } from "../shared/words/time";

export type News = GameEvent | Notice | (Conflict & { type: "conflict" });

/** The notices that bear on play. The rest stay in the chat. */
const NEWSWORTHY: NoticeKind[] = [
  "paused",
  "resumed",
  "bot_stands_in",
  "reclaimed",
  "proposed",
  "took_over",
  "timed_out",
  "redealt",
  "unrated",
  "nudged",
];

/** All that this browser knows of a table: the state frames so far, merged. */
export interface View extends Required<Omit<State, "type" | "full">> {
  /** `performance.now()` when `seconds_left` was true. */
  receivedAt: number;
  /** Events and notices in the order in which they came. It only grows, even across deals. */
  news: News[];
  /** The game has gone on, and its scenes are being played. */
  held?: boolean;
}

const append = <T>(held: T[], added: T[] | undefined) => (added?.length ? [...held, ...added] : held);

const notices = (lines: Line[] = []) =>
  lines.filter((line): line is Notice => line.type === "notice" && NEWSWORTHY.includes(line.kind));

/** An accusation is news already, as a claim. */
const newConflicts = (view: View, { aids }: State): News[] =>
  distinctConflicts(aids?.conflicts, view.aids?.conflicts)
    .filter(({ kind }) => kind !== "accusation")
    .map((conflict) => ({ ...conflict, type: "conflict" }));

/** What stays the same when a line is read anew, or worded in another language. */
const gist = (line: Line) =>
  JSON.stringify(
    line.type === "message"
      ? [line.member, line.game, line.round, line.number, line.phrase ?? line.text]
      : { ...line, taken_as: null },
  );

/** In place, since a line's object is its identity. */
function reread(chat: Line[], { type, ...reading }: Reread) {
  const { member, number } = reading;
  const line = chat.findLast(
    (one) => one.type === "message" && one.member === member && one.number === number,
  );
  if (line) Object.assign(line, reading);
}

/** Lines have no ids, so those that a full frame repeats keep their objects, and with them their identity. */
function recognise(held: Line[], sent: Line[]): Line[] {
  const texts = held.map(gist);
  let next = 0;
  return sent.map((line) => {
    const at = texts.indexOf(gist(line), next);
    if (at >= 0) next = at + 1;
    return Object.assign(held[at] ?? line, line);
  });
}

function missedEvents(view: View, { table, you, events }: Required<State>): GameEvent[] {
  if (table.game !== view.table.game) return events;
  // Each seat has a log of its own, so one's length is no place in another.
  return you.seat === view.you.seat ? events.slice(view.events.length) : [];
}

function replace(view: View | null, frame: Required<State>): Omit<View, "receivedAt"> {
  if (!view) return { ...frame, news: frame.events };
  const chat = recognise(view.chat, frame.chat);
  const missed = notices(chat.slice(chat.findLastIndex((line) => view.chat.includes(line)) + 1));
  return {
    ...frame,
    chat,
    news: [...view.news, ...missedEvents(view, frame), ...missed, ...newConflicts(view, frame)],
  };
}

export function merge(view: View | null, frame: State, receivedAt = performance.now()): View {
  const scenes = frame.scenes ?? [];
  if (frame.full || !view) return { ...replace(view, frame as Required<State>), receivedAt, scenes };
  const chat = append(view.chat, frame.chat);
  for (const line of frame.chat ?? []) if (line.type === "reread") reread(chat, line);
  return {
    ...view,
    ...frame,
    receivedAt,
    scenes,
    rounds: frame.rounds ? withRounds(view.rounds, frame.rounds) : view.rounds,
    events: append(view.events, frame.events),
    chat,
    news: append(view.news, [...(frame.events ?? []), ...notices(frame.chat), ...newConflicts(view, frame)]),
  };
}

/** Turns take hours or days. */
export const isSlow = ({ options }: View["table"]) => isSlowTurn(options.turn_seconds);
