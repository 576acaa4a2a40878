/** Opens the page without a network, and shows notices. It never answers for the API or a socket. */

import { keptNotices, type NoticeKind, subscribe } from "../shared/browser/push";

declare const self: ServiceWorkerGlobalScope;
/** From build.mjs. */
declare const ICON: string;

const ROOT = self.registration.scope;
/** For a network that is there but carries nothing. */
const PATIENCE_MS = 4000;

/** A static site's folder may hold its owner's other pages. */
const isThePage = (path: string) =>
  location.search ? ["", "index.html"].includes(path) : !/^(api\/|healthz|metrics)|\./.test(path);

/** The network comes first, so a new version is in use from the next load on. */
async function page(request: Request): Promise<Response> {
  const asked = fetch(request).catch(() => null);
  const kept = await caches.match(ROOT, { ignoreVary: true }).catch(() => undefined);
  const late = new Promise<null>((settle) => kept && setTimeout(settle, PATIENCE_MS, null));
  const answer = await Promise.race([asked, late]);
  if (answer && answer.status < 500) return answer;
  if (!kept) return answer ?? Response.error();
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Encoding", "Content-Length"]) headers.delete(name);
  return new Response((await kept.text()).replace("<html", "<html data-offline"), { headers });
}

async function notify({ table = "", kind = "turn" }: { table?: string; kind?: NoticeKind }) {
  const title = (await keptNotices())?.titles[kind] ?? "Secret Hitler";
  const options = { body: table, tag: table, icon: ICON, renotify: true };
  await self.registration.showNotification(title, options);
}

/** A browser may replace a subscription at any time, with no page open. */
async function resubscribe() {
  const notices = await keptNotices();
  if (notices) await subscribe(self.registration.pushManager, notices);
}

async function open(path: string) {
  const windows = await self.clients.matchAll({ type: "window" });
  const there = windows.find(({ url }) => new URL(url).pathname === path);
  await (there?.focus() ?? self.clients.openWindow(path));
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = request.url.slice(ROOT.length).replace(/[?#].*/, "");
  if (path.startsWith("assets/")) {
    event.respondWith(caches.match(ROOT + path, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  } else if (request.mode === "navigate" && isThePage(path)) {
    event.respondWith(page(request));
  }
});
self.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() ?? {})));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe()));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(`/t/${event.notification.tag}`));
});
