import { useEffect } from "preact/hooks";
import { type Opened, open, opened } from "../../session/gameFile";
import { Icon } from "../../shared/art";
import { api, isRefusal } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Review } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { toast, toastRefusal } from "../../shared/ui/toasts";
import { isolate, t } from "../../shared/words/language";
import { Viewer } from "./Viewer";

async function reviewOf({ file, index, seat }: Opened) {
  const query = `index=${index}${seat === null ? "" : `&seat=${seat}`}`;
  return { file, index, review: await api<Review>(`/replays?${query}`, { body: file }) };
}

/** Both count from the game last asked for, so that they can step over one that does not open. */
function OtherGames({ of: { file, index }, shown = index }: { of: Opened; shown?: number }) {
  const previous = Math.min(index, shown) - 1;
  return (
    <div class="row">
      <Button look="small" disabled={previous < 0} onClick={() => open(file, previous)}>
        {t("file.previous")}
      </Button>
      <Button look="small" onClick={() => open(file, Math.max(index, shown) + 1)}>
        {t("file.next")}
      </Button>
      <Button
        look="small"
        onClick={() => {
          opened.value = null;
        }}
      >
        {t("file.close")}
      </Button>
    </div>
  );
}

export function FileReplay() {
  const current = opened.value;
  const fetched = useFetched(async () => (current ? reviewOf(current) : undefined), [current]);
  const kept = fetched.stale?.file === current?.file ? fetched.stale : undefined;
  useEffect(() => {
    if (!current || !kept) return;
    if (isRefusal(fetched.refusal, "bad_file")) toast(t("file.no_game", { number: current.index + 1 }));
    else toastRefusal(fetched.refusal);
  }, [fetched]);

  const shown = fetched.value ?? kept;
  if (current && shown) {
    const { file, index, review } = shown;
    const view = (seat: number | null) => {
      opened.value = { file, index, seat };
    };
    return (
      <Viewer key={`${file.name}:${file.lastModified}:${index}`} review={review} onViewpoint={view}>
        <p class="hint">{t("file.game", { number: index + 1, file: isolate(file.name) })}</p>
        <OtherGames of={current} shown={index} />
      </Viewer>
    );
  }
  return (
    <Page title={t("nav.replays")}>
      <p class="lead">{t("file.lead")}</p>
      <label class="drop-zone">
        <Icon name="deck" />
        <b>{t("file.choose")}</b>
        <input
          type="file"
          class="unseen"
          accept=".json,.jsonl,.txt"
          onChange={(event) => open(event.currentTarget.files?.[0])}
        />
      </label>
      {current && <Pending of={fetched} />}
      {current && fetched.refusal && (
        <>
          <p class="hint" lang="en">
            {fetched.refusal.detail}
          </p>
          <OtherGames of={current} />
        </>
      )}
    </Page>
  );
}
