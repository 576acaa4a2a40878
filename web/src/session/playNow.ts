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

/** The second half of `playNow`, which needs the table's socket. */
export async function fillWithBotsIfAsked(code: string, { send }: Connection) {
  if (awaitingBots !== code) return;
  awaitingBots = null;
  const seated = await Promise.all(range(OPPONENTS).map(() => send({ type: "add_bot" })));
  if (seated.every(Boolean)) await send({ type: "start" });
}
