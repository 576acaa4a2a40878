/** The server keeps a member's mutes. This browser keeps those of a nameless screen, and release 1's. */
import { stored } from "../shared/browser/stored";
import type { Connection } from "./connection";
import type { View } from "./view";

type AtTable = Pick<View, "table" | "you"> & Pick<Connection, "send">;

const keptHere = (code: string) => stored<number[]>(`muted:${code}`, []);

export function mutes({ table, you, send }: AtTable) {
  const kept = keptHere(table.code);
  return {
    has: (member: number) => you.muted.includes(member) || kept.value.includes(member),
    async set(member: number, muted: boolean) {
      const named = you.member !== null;
      if (named && !(await send({ type: "mute", member, muted }))) return;
      const others = kept.value.filter((other) => other !== member);
      kept.value = muted && !named ? [...others, member] : others;
    },
  };
}

/** The server knows only the numbers that it now shows, so the others wait. */
export function carryOverMutes(at: AtTable) {
  const { table, you } = at;
  if (you.member === null) return;
  for (const { member } of [...table.seats, ...table.watchers]) {
    if (keptHere(table.code).value.includes(member)) void mutes(at).set(member, true);
  }
}
