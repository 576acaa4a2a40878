import type { Notice, Phrase, PhraseKind } from "../protocol";
import { isolate, t } from "./language";

export const phrase = (kind: PhraseKind, target: number | null = null): Phrase => ({
  kind,
  target,
  round: null,
  evidence: null,
  topic: null,
  saw: null,
  reason: null,
  figures: null,
});

export const tellNotice = ({ kind, name, other }: Notice) =>
  t(`notice.${kind}`, { name: isolate(name ?? t("someone")), other: isolate(other ?? t("someone")) });
