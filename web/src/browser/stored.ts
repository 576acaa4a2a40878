import { type Signal, signal } from "@preact/signals";

const PREFIX = "secret-hitler:";
const signals = new Map<string, Signal<unknown>>();

/** Storage can be blocked or full; a value then lasts as long as the page. */
function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

const read = (key: string): unknown => attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));

/** The one signal for a key of localStorage. Other tabs follow it. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = PREFIX + name;
  const known = signals.get(key);
  if (known) return known as Signal<T>;

  const value = signal((read(key) ?? initial) as T);
  signals.set(key, value);
  value.subscribe((next) =>
    attempt(() =>
      next === initial ? localStorage.removeItem(key) : localStorage.setItem(key, JSON.stringify(next)),
    ),
  );
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = (read(key) ?? initial) as T;
  });
  return value;
}
