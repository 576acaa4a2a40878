import type { News } from "../net/view";
import type { Evidence, Notice, Phrase, PhraseKind } from "../protocol";
import { type Namer, tell } from "./events";
import { isolate, t } from "./language";

export const phrase = (kind: PhraseKind, target: number | null = null): Phrase => ({
  kind,
  target,
  round: null,
  evidence: null,
});

const tellEvidence = ({ kind, seat, other, round, count }: Evidence, name: Namer) =>
  t(`evidence.${kind}`, { name: name(seat), other: name(other), round: round ?? "?", count: count ?? 1 });

export function tellPhrase({ kind, target, round, evidence }: Phrase, name: Namer): string {
  const said = t(`phrase.${kind}`, {
    name: name(target),
    named: target === null ? "no" : "yes",
    round: round ?? "?",
  });
  return evidence ? `${said} ${tellEvidence(evidence, name)}` : said;
}

export const tellNotice = ({ kind, name, other }: Notice) =>
  t(`notice.${kind}`, { name: isolate(name ?? t("someone")), other: isolate(other ?? t("someone")) });

export const tellNews = (news: News, name: Namer) =>
  news.type === "notice" ? tellNotice(news) : tell(news, name);

/** Without case, accents or punctuation, since people type in a hurry. */
const plain = (text: string) =>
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
