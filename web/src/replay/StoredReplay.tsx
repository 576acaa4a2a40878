import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Review } from "../protocol";
import { DeadEnd, Page, Pending } from "../ui/Page";
import { toastRefusal } from "../ui/toasts";
import { t } from "../words/language";
import { Viewer } from "./Viewer";

export function StoredReplay({ id }: { id: string }) {
  const path = `/replays/${id}`;
  // An object, so that choosing a viewpoint that failed asks for it again.
  const [wanted, setWanted] = useState<{ seat: number | null }>({ seat: null });
  const review = useFetched(
    () => api<Review>(wanted.seat === null ? path : `${path}?seat=${wanted.seat}`),
    [wanted],
  );
  useEffect(() => {
    if (review.stale) toastRefusal(review.refusal);
  }, [review]);

  const shown = review.value ?? review.stale;
  if (shown) return <Viewer review={shown} path={path} onViewpoint={(seat) => setWanted({ seat })} />;
  if (review.refusal?.code === "not_found") return <DeadEnd why={t("replay.missing")} />;
  return (
    <Page title={t("replay.title")}>
      <Pending of={review} />
    </Page>
  );
}
