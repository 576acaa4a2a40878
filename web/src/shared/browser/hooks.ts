import { useEffect, useLayoutEffect, useState } from "preact/hooks";

export function useTitle(title: string) {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** Keeps the screen on where the browser allows it, which it does not on plain HTTP. */
export function useWakeLock() {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Every size is in rem, so one class on the root makes a screen legible across a room. */
export function useTvScale(tv: boolean) {
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("tv", tv);
    return () => document.documentElement.classList.remove("tv");
  }, [tv]);
}
