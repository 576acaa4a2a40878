import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { type Opened, open, opened } from "../../session/gameFile";
import { Icon } from "../../shared/art";
import { hash } from "../../shared/browser/router";
import { api, isRefusal, Refusal } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { FileProblem, Replay, Review } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { toast, toastRefusal } from "../../shared/ui/toasts";
import { isolate, t } from "../../shared/words/language";
import { fileIn } from "./gameLink";
import { Viewer } from "./Viewer";

const MAX_BYTES = 8 * 2 ** 20;

async function replayOf({ file, index, seat }: Opened) {
  // A server that refuses in the middle of an upload looks to a browser like a lost connection.
  if (file.size > MAX_BYTES) throw new Refusal("too_large");
  // A dropped folder cannot be read, which would look the same.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refusal("bad_file", "", "no_game");
    });
  const query = `index=${index}${seat === null ? "" : `&seat=${seat}`}`;
  return { file, index, replay: await api<Replay>(`/replays?${query}`, { body: file }) };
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

function Refused({ fault, detail }: { fault: FileProblem["fault"]; detail?: string }) {
  return (
    <>
      <p role="status">{t(`file.fault.${fault}`)}</p>
      {(fault === "invalid_game" || fault === "unknown_rules") && (
        <details class="hint">
          <summary>{t("file.details")}</summary>
          <p lang="en">{detail}</p>
        </details>
      )}
    </>
  );
}

export function FileReplay() {
  const linked = useMemo(() => (hash.value ? fileIn(hash.value, t("file.from_link")) : null), [hash.value]);
  useLayoutEffect(() => {
    if (linked) opened.value = { file: linked, index: 0, seat: null };
  }, [linked]);
  const current = opened.value;
  const fromLink = !!linked && current?.file === linked;
  const fetched = useFetched(async () => (current ? replayOf(current) : undefined), [current]);
  const kept = fetched.stale?.file === current?.file ? fetched.stale : undefined;
  useEffect(() => {
    if (!current || !kept) return;
    if (isRefusal(fetched.refusal, "bad_file")) toast(t("file.no_game", { number: current.index + 1 }));
    else toastRefusal(fetched.refusal);
  }, [fetched]);

  // While another file is being read, the last one is not shown in its place.
  const shown = fetched.value?.file === current?.file ? fetched.value : kept;
  if (current && shown) {
    const { file, index, replay } = shown;
    const view = (seat: number | null) => {
      opened.value = { file, index, seat };
    };
    const source = {
      review: (seat: number) => api<Review>(`/reports?index=${index}&seat=${seat}`, { body: file }),
      file: async () => file,
      index,
      link: fromLink ? async () => `/replays${hash.peek()}` : undefined,
    };
    return (
      <Viewer key={index} replay={replay} source={source} onViewpoint={view}>
        {!fromLink && (
          <>
            <p class="hint">{t("file.game", { number: index + 1, file: isolate(file.name) })}</p>
            <OtherGames of={current} shown={index} />
          </>
        )}
      </Viewer>
    );
  }
  const fault = fetched.refusal?.code === "too_large" ? "too_large" : fetched.refusal?.fault;
  return (
    <Page title={t("nav.replays")}>
      <p class="lead">{t("file.lead")}</p>
      <label class="drop-zone">
        <Icon name="deck" />
        <b>{t("file.choose")}</b>
        <input
          type="file"
          class="unseen"
          accept=".json,.jsonl,.ndjson,.txt,.zip,.gz,.tgz,.tar,.bz2,.xz"
          onChange={(event) => open(event.currentTarget.files?.[0])}
        />
      </label>
      {current &&
        (fault && fault !== "too_large" && fromLink ? (
          <p role="status">{t("file.link_cut")}</p>
        ) : fault ? (
          <Refused fault={fault} detail={fetched.refusal?.detail} />
        ) : (
          <Pending of={{ ...fetched, value: undefined }} />
        ))}
      {current && !fromLink && fetched.refusal && (current.index > 0 || fault !== "no_game") && (
        <OtherGames of={current} />
      )}
    </Page>
  );
}
