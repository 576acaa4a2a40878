/** Which of the talk this screen shows, and when. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { mutes } from "../../session/mutes";
import type { View } from "../../session/view";
import type { Message, Notice, Phrase } from "../../shared/protocol";

/** The chat that this screen shows. The players can see a TV, so it keeps the gallery's talk from them. */
export function useLines(): (Message | Notice)[] {
  const { chat, table, tv } = useTable();
  const muted = mutes(useTable());
  const hideGallery = tv && table.stage === "playing";
  return chat
    .filter((line) => line.type !== "reread")
    .filter((line) => line.type === "notice" || !(muted.has(line.member) || (hideGallery && line.gallery)));
}

/** Calls back with the messages that have just come, and never with those that were there before. */
export function useNewMessages(hear: (messages: Message[]) => void) {
  const { chat } = useTable();
  const lines = useLines();
  const [heard] = useState(() => new WeakSet(chat));
  useLayoutEffect(() => {
    const messages = lines.filter((line): line is Message => line.type === "message" && !heard.has(line));
    for (const line of chat) heard.add(line);
    if (messages.length) hear(messages);
  }, [chat]);
}

export function useTypists(): number[] {
  const { chatter, table } = useTable();
  const muted = mutes(useTable());
  return chatter.typists.value.filter((seat) => table.seats[seat] && !muted.has(table.seats[seat].member));
}

const named = (point: Phrase | null) =>
  point ? [point.target, point.seats, point.terms.map(({ by, whom }) => [by, whom])].flat(3) : [];

/** Said to this player, or about them. Seats mean something only in the game in which a line was said. */
export const concernsMe = ({ game, seat, to, phrase, understood }: Message, { table, you }: View) =>
  game === table.game &&
  table.stage !== "lobby" &&
  seat !== null &&
  you.seat !== null &&
  seat !== you.seat &&
  [...to, ...[phrase, ...understood].flatMap(named)].includes(you.seat);

export const isFromBot = ({ member, stand_in }: Message, { table }: View) =>
  stand_in || table.seats.some((seat) => seat.member === member && seat.bot && !seat.stand_in);

export function useMaySay(): boolean {
  const { board, you } = useTable();
  return !!board && you.seat !== null && !you.silenced && !you.can_reclaim;
}
