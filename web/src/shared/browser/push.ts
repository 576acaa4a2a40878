/** Subscribing to notices, for the page and for the service worker, which has no `localStorage`. */

import { bytesOf } from "../http/base64";
import { askApi, isRefusal } from "../http/requests";
import type { PushKey } from "../protocol";

const KEPT = "/notices";

export type NoticeKind = "turn" | "hurry" | "over";

interface Notices {
  titles: Record<NoticeKind, string>;
  /** By table. */
  tokens: Record<string, string>;
  /** By token, the endpoint that its table knows. */
  told: Record<string, string>;
}

/** Undefined unless the player has asked for notices. */
export async function keptNotices(): Promise<Notices | undefined> {
  return (await caches.match(KEPT))?.json();
}

export async function keepNotices(notices: Notices | null) {
  const cache = await caches.open("words");
  await (notices ? cache.put(KEPT, new Response(JSON.stringify(notices))) : cache.delete(KEPT));
}

async function currentSubscription(manager: PushManager) {
  const applicationServerKey = bytesOf((await askApi<PushKey>("/push")).key);
  const old = await manager.getSubscription();
  // A server with a new database has a new key.
  if (old && `${new Uint8Array(old.options.applicationServerKey ?? [])}` !== `${applicationServerKey}`) {
    await old.unsubscribe();
  }
  return (await manager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
}

/** Tells every table that does not know the present subscription. Only the one `here` can make it fail. */
export async function subscribe(manager: PushManager, notices: Notices, here?: string) {
  const body = await currentSubscription(manager);
  const endpoint = body.endpoint ?? "";
  const told: Notices["told"] = {};
  async function tell([code, bearer]: [string, string]) {
    try {
      if (code === here || notices.told[bearer] !== endpoint) {
        await askApi(`/tables/${code}/push`, { method: "PUT", body, bearer });
      }
    } catch (error) {
      if (code === here) throw error;
      if (!isRefusal(error, "no_table", "table_closed", "bad_token")) return;
    }
    told[bearer] = endpoint;
  }
  await Promise.all(Object.entries(notices.tokens).map(tell));
  await keepNotices({ ...notices, told });
}
