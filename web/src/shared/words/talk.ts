import type { Evidence, Notice, Phrase, PhraseKind } from "../protocol";
import type { Namer } from "./events";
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
