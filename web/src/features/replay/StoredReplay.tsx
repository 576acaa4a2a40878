import { useEffect, useState } from "preact/hooks";
import { withKeptPortraits } from "../../session/portraits";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Review } from "../../shared/protocol";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { toastRefusal } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { useTalk } from "./useTalk";
import { Viewer } from "./Viewer";

export function StoredReplay({ id }: { id: string }) {
  const path = `/replays/${id}`;
  // An object, so that choosing a viewpoint that failed asks for it again.
  const [wanted, setWanted] = useState<{ seat: number | null }>({ seat: null });
  const review = useFetched(
    () => api<Review>(wanted.seat === null ? path : `${path}?seat=${wanted.seat}`),
    [wanted],
  );
  const talk = useTalk(path);
  useEffect(() => {
    if (review.stale) toastRefusal(review.refusal);
  }, [review]);

  const shown = review.value ?? review.stale;
  if (shown)
    return (
      <Viewer
        review={withKeptPortraits(shown, path)}
        path={path}
        talk={talk}
        onViewpoint={(seat) => setWanted({ seat })}
      />
    );
  if (review.refusal?.code === "not_found") return <ErrorPage why={t("replay.missing")} />;
  return (
    <Page title={t("replay.title")}>
      <Pending of={review} />
    </Page>
  );
}
