import type { Notice } from "../protocol";
import { isolate, t } from "./language";

export const tellNotice = ({ kind, name, other }: Notice) =>
  t(`notice.${kind}`, { name: isolate(name ?? t("someone")), other: isolate(other ?? t("someone")) });
