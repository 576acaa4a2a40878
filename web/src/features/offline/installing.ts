/** Keeps this version of the page on the device, and moves on to a newer one when that is safe. */

import { signal } from "@preact/signals";
import { atTable, path } from "../../shared/browser/router";
import { serverless, siteRoot } from "../../shared/browser/site";
import { offlinePlay } from "../../shared/http/hosts";
import { addressChanges } from "../../shared/http/tunnel";
import { assetUrl, manifest } from "../../shared/loading/manifest";
import { download, keep, keeping, listFiles, versionCache, WHOLE } from "../../shared/loading/runtime";

const outdated = signal(false);

/** The server's page, if it is still this one. */
async function currentShell(): Promise<Response | null> {
  const shell = await fetch(siteRoot, { cache: "no-cache" }).catch(() => null);
  if (!shell?.ok) return null;
  const html = await shell.clone().text();
  // A hotel's login page is no newer version.
  outdated.value = !html.includes(manifest.build) && html.includes('id="manifest"');
  return html.includes(manifest.build) ? shell : null;
}

const ownCache = () => caches.open(versionCache(manifest.build));

async function add(urls: string[]) {
  const cache = await ownCache();
  await Promise.all([...new Set(urls)].map(async (url) => (await cache.match(url)) ?? cache.add(url)));
}

/** The runtime's files are kept as they are downloaded, once their length is checked. */
const assetsAmong = (entries: PerformanceEntryList) =>
  entries.map(({ name }) => name).filter((url) => url.startsWith(assetUrl("")) && !url.endsWith(".bin"));

async function keepForOfflinePlay() {
  const { parts, reader, worker, rest } = await listFiles();
  for (const file of [...Object.values(parts), reader]) await keep(file.name, await download(file));
  await add([manifest.files, worker, ...rest].map(assetUrl));
}

async function dropRuntime() {
  const cache = await ownCache();
  const runtime = (await cache.keys()).filter(({ url }) => url.endsWith(".bin"));
  await Promise.all([WHOLE, ...runtime].map((request) => cache.delete(request)));
}

async function keepVersion() {
  const [cache, whole] = [await ownCache(), serverless || !!offlinePlay.peek()];
  if (!whole) await dropRuntime();
  keeping.value = (await cache.match(WHOLE)) ? "whole" : "unknown";
  const shell = await currentShell();
  if (!shell && keeping.value === "whole") return;
  if (!shell) throw new Error("This version is not to be had");
  // The page goes in last and the old version goes out after it, so what is kept is always whole.
  await add(assetsAmong(performance.getEntriesByType("resource")));
  if (whole && keeping.value !== "whole") await keepForOfflinePlay();
  await cache.put(siteRoot, shell);
  const own = versionCache(manifest.build);
  const older = (await caches.keys()).filter((other) => other.startsWith(versionCache("")) && other !== own);
  await Promise.all(older.map((other) => caches.delete(other)));
  if (!whole) return;
  await cache.put(WHOLE, new Response());
  keeping.value = "whole";
}

let lastKeeping = Promise.resolve();

/** One attempt at a time. */
export function tryKeeping() {
  lastKeeping = lastKeeping.then(keepVersion).catch(() => {
    keeping.value = "failed";
  });
}

function keepGameOnceInstalled() {
  if (serverless || addressChanges) return;
  const installed = () => {
    offlinePlay.value ??= true;
  };
  if (matchMedia("(display-mode: standalone)").matches) installed();
  addEventListener("appinstalled", installed);
}

let installing: Promise<void> | undefined;

async function installOnce() {
  await navigator.serviceWorker.register(`${siteRoot}sw.js${serverless ? "?serverless" : ""}`);
  new PerformanceObserver((list) => add(assetsAmong(list.getEntries())).catch(console.warn)).observe({
    type: "resource",
  });
  keepGameOnceInstalled();
  offlinePlay.subscribe(tryKeeping);
  addEventListener("online", tryKeeping);
  // An installed page can stay open for weeks. It is replaced between screens, and never at a table.
  document.addEventListener("visibilitychange", () => document.hidden || currentShell());
  path.subscribe((to) => {
    if (outdated.peek() && !atTable() && !to.startsWith("/replays")) location.reload();
  });
}

export function install(): Promise<void> {
  installing ??= installOnce();
  return installing;
}
