import type { Highlight } from "../protocol";
import type { Namer } from "./events";
import { hasMessage, t } from "./language";

/** Less the kinds that a newer server has added. */
export const knownHighlights = (highlights: Highlight[]) =>
  highlights.filter(({ kind }) => hasMessage(`highlight.${kind}`));

export const tellHighlight = ({ kind, seat, other }: Highlight, name: Namer) =>
  t(`highlight.${kind}`, { name: name(seat), other: name(other) });
