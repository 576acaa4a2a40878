import type { Site } from "../protocol";
import { api } from "./api";
import { useFetched } from "./useFetched";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

/** Where other devices reach this server. "localhost" would lead each of them to itself. */
export function useOrigin(): string {
  const site = useFetched(async () => (LOOPBACK.test(location.hostname) ? api<Site>("/site") : null), []);
  return site.value?.origin ?? location.origin;
}
