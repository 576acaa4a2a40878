import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "./api";

export interface Fetched<T> {
  value?: T;
  refusal?: Refusal;
  /** With a refusal: the last value that did come. */
  stale?: T;
}

/** Loads again when `inputs` change. The last value stays meanwhile, so that a screen doesn't flash. */
export function useFetched<T>(load: () => Promise<T>, inputs: unknown[]): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setFetched({ value }),
      (refusal: Refusal) => wanted && setFetched(({ value, stale }) => ({ refusal, stale: value ?? stale })),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return fetched;
}
