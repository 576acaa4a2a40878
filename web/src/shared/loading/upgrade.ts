/** A page of another build than its server's takes the server's, by reloading. */
import { atTable } from "../browser/router";
import { siteRoot } from "../browser/site";
import { manifest } from "./manifest";

/** A cluster in mid-upgrade or a cache can serve the same page again, which then plays on as it is. */
const NO_SECOND_RELOAD_MS = 60_000;

// The history entry outlasts a reload even where storage is blocked, and belongs to this tab alone.
const { upgrade, ...otherState } = history.state ?? {};
if (upgrade) history.replaceState(otherState, "");
const mayReloadFrom = upgrade ? performance.now() + NO_SECOND_RELOAD_MS : 0;
let keptDraft: string = upgrade?.draft ?? "";

/** What is in memory alone, by name, and must outlast the reload. */
export const carried: Record<string, unknown> = upgrade?.carried ?? {};

/** A server without a page names no build. */
export const needsUpgrade = (serversBuild: string | undefined) =>
  !!serversBuild && serversBuild !== manifest.build && performance.now() >= mayReloadFrom;

export function reloadKeeping(draft: string) {
  history.replaceState({ ...history.state, upgrade: { draft, carried } }, "");
  location.reload();
}

/**
 * Brings a file into the browser's cache. Unlike an import that has failed, this can be tried again.
 * An upgraded server no longer has this page's files. At a table, the connection sees to the reload.
 */
export async function cache(url: string): Promise<void> {
  const response = await fetch(url);
  if (response.ok) return void (await response.arrayBuffer());
  if (response.status === 404 && !atTable()) {
    const page = await (await fetch(siteRoot, { cache: "no-cache" })).text();
    if (needsUpgrade(/"build":"([^"]+)"/.exec(page)?.[1]) && !atTable()) {
      reloadKeeping("");
      await new Promise(() => {});
    }
  }
  throw new Error(`${url}: ${response.status}`);
}

/** What the player was typing when the page reloaded. */
export function takeKeptDraft(): string {
  const draft = keptDraft;
  keptDraft = "";
  return draft;
}
