import { locales, type Messages } from "virtual:locales";
import { signal } from "@preact/signals";
import type english from "../../locales/en.json";
import { stored } from "../browser/stored";

export type Key = keyof typeof english;

const chosen = stored<string | null>("language", null);
const loaded = signal<{ code: string; messages: Messages }>({ code: "en", messages: {} });

export const LANGUAGES = Object.entries(locales).map(([code, { name }]) => ({ code, name }));
export const language = () => loaded.value.code;

async function load(code: string) {
  const messages = await locales[code]?.load();
  if (!messages) return;
  loaded.value = { code, messages };
  document.documentElement.lang = code;
}

/** The player's last choice or else the browser's, and English if that cannot be fetched. */
export function loadFirstLanguage() {
  const wishes = [chosen.value, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  return load(wishes.find((wish) => wish && wish in locales) ?? "en").catch(() => load("en"));
}

export async function chooseLanguage(code: string) {
  await load(code);
  chosen.value = code;
}

/** A component that calls this is drawn again when the language changes. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  return loaded.value.messages[key]?.(values) ?? key;
}

/** Keeps a name in another direction of writing from reordering the sentence around it. */
export const isolate = (name: string) => (/^[ -\u024f]*$/.test(name) ? name : `\u2068${name}\u2069`);

export const listOf = (items: string[]) => new Intl.ListFormat(language()).format(items);

export const percent = (chance: number) =>
  new Intl.NumberFormat(language(), { style: "percent" }).format(chance);
