import type { Phrase } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { phrase } from "../../shared/words/talk";

/** Without case, accents or punctuation, since people type in a hurry. */
export const plain = (text: string) =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** The quick phrase that the text spells out, with a player's name at either end; a question needs none. */
export function typedPhrase(text: string, names: string[]): Phrase | null {
  const typed = plain(text);
  const plainNames = names.map(plain);
  for (const kind of ["whom", "why", "trust", "suspect"] as const) {
    const asks = kind === "whom" || kind === "why";
    if (!asks && text.includes("?")) continue;
    for (const words of t(`typed.${kind}`).split("|").map(plain)) {
      if (asks && typed === words) return phrase(kind);
      const named = plainNames.flatMap((name, seat) =>
        typed === `${name} ${words}` || typed === `${words} ${name}` ? [seat] : [],
      );
      // "René" and "Rene" read alike here, and a guess could accuse the wrong one.
      if (named.length === 1) return phrase(kind, named[0]);
    }
  }
  return null;
}
