/** Which host answers a request: the one that has the table or game, and otherwise whichever can. */

import { Database } from "../../shared/browser/database";
import { serverless } from "../../shared/browser/site";
import { isOnDevice, offlinePlay, type Reach } from "../../shared/http/hosts";
import { isKept } from "../../shared/loading/runtime";
import { request, start, storage } from "./host";

const OF_A_TABLE = /^\/api\/tables\/(\w+)/;
const OF_A_GAME = /^(?:\/api)?\/(?:replays|reports)\/(\w+)/;
const FOR_ANY_HOST = /^\/api\/(names|progress|puzzles|lessons|replays|reports)\b/;
/** A network that is there but carries nothing, as on a train. */
const PATIENCE_MS = 4000;

let database: Promise<Database | undefined> | undefined;

export async function holdsGame(id: string): Promise<boolean> {
  if (serverless) return true;
  if (storage.peek() === "unsaved") return (await request(`/replays/${id}.json`, {})).ok;
  database ??= Database.open();
  return !!(await (await database)?.has(`game/${id}`));
}

async function fromEither(url: string, asked: RequestInit, reach?: Reach): Promise<Response> {
  if (!offlinePlay.peek() || !(await isKept())) return fetch(url, asked);
  // A game alone is played here even with a network, so that a tunnel cannot interrupt it.
  if (reach === "alone") return (await start()) ? request(url, asked) : fetch(url, asked);
  const giveUp = new AbortController();
  const waiting = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const answer = await fetch(url, { ...asked, signal: giveUp.signal }).catch(() => null);
  clearTimeout(waiting);
  return answer && answer.status < 500 ? answer : request(url, asked);
}

export async function route(url: string, asked: RequestInit, reach?: Reach): Promise<Response> {
  const [table, game] = [OF_A_TABLE.exec(url)?.[1], OF_A_GAME.exec(url)?.[1]];
  if (table) return isOnDevice(table) ? request(url, asked) : fetch(url, asked);
  if (game) return (await holdsGame(game)) ? request(url, asked) : fetch(url, asked);
  if (serverless) return request(url, asked);
  const either = reach ? reach !== "friends" : FOR_ANY_HOST.test(url);
  return either ? fromEither(url, asked, reach) : fetch(url, asked);
}
