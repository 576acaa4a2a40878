import { signal } from "@preact/signals";
import { useTable } from "../../session/context";
import type { OwnLine } from "../../shared/protocol";

const dismissed = signal<string[]>([]);

/** What the player is asked about their own lines. On the desk that includes what a line meant. */
export function useOffers(onDesk?: boolean) {
  const { table, you, own_lines } = useTable();
  // An offer is known by its line, and by the thing to be claimed if it is of a claim.
  const key = ({ number, claims }: OwnLine) =>
    [table.code, table.game, you.member, number, claims[0]?.about].join();
  const stands = (line: OwnLine) => !dismissed.value.includes(key(line));
  return {
    latest: own_lines
      .filter(stands)
      .findLast(({ claims, maybe }) => claims.length || (onDesk && maybe.length)),
    stands,
    dismiss(line: OwnLine) {
      dismissed.value = [...dismissed.value, key(line)];
    },
  };
}
