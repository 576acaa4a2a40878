import { navigate } from "../shared/browser/router";
import { range } from "../shared/range";
import { openTable } from "./admission";
import type { Connection } from "./connection";

const OPPONENTS = 6;
let awaitingBots: string | null = null;

export async function playNow(name: string) {
  awaitingBots = await openTable(name);
  navigate(`/t/${awaitingBots}`);
}

export const wantsBots = (code: string) => awaitingBots === code;

/** The second half of `playNow`, which needs the table's socket. */
export async function fillWithBots({ send }: Connection) {
  awaitingBots = null;
  const seated = await Promise.all(range(OPPONENTS).map(() => send({ type: "add_bot" })));
  if (seated.every(Boolean)) await send({ type: "start" });
}
