import { useEffect, useState } from "preact/hooks";
import { withKeptPortraits } from "../../session/portraits";
import { hash } from "../../shared/browser/router";
import { api, Refusal } from "../../shared/http/api";
import { askHost, device, usesDevice } from "../../shared/http/hosts";
import { useFetched } from "../../shared/http/useFetched";
import type { Replay } from "../../shared/protocol";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { toastRefusal } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { pathHolding } from "./gameLink";
import { useTalk } from "./useTalk";
import { Viewer } from "./Viewer";

/** As in /replays/ID#3, counting from 1. */
const seatInLink = () => (/^#([1-9]|10)$/.test(hash.peek()) ? Number(hash.peek().slice(1)) - 1 : null);

async function download(path: string): Promise<Blob> {
  const response = await askHost(`${path}.json`).catch(() => null);
  if (!response?.ok) throw new Refusal(response ? "unavailable" : "offline");
  return response.blob();
}

export function StoredReplay({ id }: { id: string }) {
  const path = `/replays/${id}`;
  // An object, so that choosing a viewpoint that failed asks for it again.
  const [wanted, setWanted] = useState<{ seat: number | null }>({ seat: seatInLink() });
  const replay = useFetched(
    () => api<Replay>(wanted.seat === null ? path : `${path}?seat=${wanted.seat}`),
    [wanted],
  );
  const talk = useTalk(path);
  useEffect(() => {
    if (replay.stale) toastRefusal(replay.refusal);
  }, [replay]);

  const shown = replay.value ?? replay.stale;
  if (shown)
    return (
      <Viewer
        replay={withKeptPortraits(shown, path)}
        path={path}
        source={{
          review: (seat) => api(`/reports/${id}?seat=${seat}`),
          file: () => download(path),
          index: 0,
          link: async () =>
            usesDevice() && (await device().holdsGame(id)) ? pathHolding(await download(path)) : path,
        }}
        talk={talk}
        onViewpoint={(seat) => setWanted({ seat })}
      />
    );
  if (replay.refusal?.code === "not_found") return <ErrorPage why={t("replay.missing")} />;
  return (
    <Page title={t("replay.title")}>
      <Pending of={replay} />
    </Page>
  );
}
