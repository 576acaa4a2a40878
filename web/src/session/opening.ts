/** Opens a table that is set up before its lobby is seen. */

import { navigate } from "../shared/browser/router";
import type { Reach } from "../shared/http/hosts";
import { openTable } from "./admission";
import type { Connection, Order } from "./connection";

let waiting: { code: string; orders: Order[]; last: Order | null } | null = null;

/** `last` is sent only if all of `orders` were accepted. */
export async function openWith(
  name: string,
  reach: Reach,
  orders: Order[],
  last: Order | null,
  opened?: (code: string) => void,
) {
  const code = await openTable(name, reach);
  waiting = { code, orders, last };
  opened?.(code);
  navigate(`/t/${code}`);
}

export const awaitsSetUp = (code: string) => waiting?.code === code;

/** The second half of `openWith`, which needs the table's socket. */
export async function setUp({ send }: Connection) {
  const { orders = [], last } = waiting ?? {};
  waiting = null;
  const accepted = await Promise.all(orders.map(send));
  if (last && accepted.every(Boolean)) await send(last);
}
