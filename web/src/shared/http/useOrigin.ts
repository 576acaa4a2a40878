import { serverless, siteRoot } from "../browser/site";
import type { Site } from "../protocol";
import { api } from "./api";
import { useFetched } from "./useFetched";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** What a path is added to, for a link that other devices can follow. "localhost" would lead each to itself. */
export function useOrigin(): string {
  const local = !serverless && LOOPBACK.test(location.hostname);
  const site = useFetched(async () => (local ? api<Site>("/site") : null), []);
  if (serverless) return `${siteRoot}#`;
  return site.value?.origin ?? location.origin;
}
