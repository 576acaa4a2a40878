import { isOnDevice } from "../shared/http/hosts";
import type { TableInfo } from "../shared/protocol";
import { rolesKnown, soloTable } from "./playNow";

/** Whether this browser opened that table to play against bots. */
export const openedAlone = (code: string) => !!soloTable(code).value || rolesKnown(code).value;

/** Whoever is given the address can still come in. From then on the host needs the lock, as at any table. */
export const isSolo = ({ code, seats, watchers, screens, options }: TableInfo) =>
  openedAlone(code) &&
  seats.filter(({ bot }) => !bot).length + watchers.length + screens < 2 &&
  !options.listed &&
  !options.locked;

/** Nobody is to be invited, so no code, link or lock is shown. */
export const isPrivate = (table: TableInfo) => isOnDevice(table.code) || isSolo(table);
