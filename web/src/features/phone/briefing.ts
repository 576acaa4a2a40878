import { stored } from "../../shared/browser/stored";
import type { TableInfo } from "../../shared/protocol";

/** Who at this device has looked at their role in this deal. */
export function briefing({ code, game }: TableInfo) {
  const kept = stored<{ game: number; members: number[] } | null>(`briefed:${code}`, null);
  const members = kept.value?.game === game ? kept.value.members : [];
  return {
    has: (member: number) => members.includes(member),
    add(member: number) {
      kept.value = { game, members: [...new Set([...members, member])] };
    },
  };
}
