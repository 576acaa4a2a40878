import { useState } from "preact/hooks";
import { api } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Review } from "../protocol";
import { DeadEnd, Page, Pending } from "../ui/Page";
import { t } from "../words/language";
import { Viewer } from "./Viewer";

export function StoredReplay({ id }: { id: string }) {
  const path = `/replays/${id}`;
  const [seat, setSeat] = useState<number | null>(null);
  const review = useFetched(() => api<Review>(seat === null ? path : `${path}?seat=${seat}`), [seat]);
  if (review.value) return <Viewer review={review.value} path={path} onViewpoint={setSeat} />;
  if (review.refusal?.code === "not_found") return <DeadEnd why={t("replay.missing")} />;
  return (
    <Page title={t("replay.title")}>
      <Pending of={review} />
    </Page>
  );
}
