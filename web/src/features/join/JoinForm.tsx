import { useEffect, useState } from "preact/hooks";
import { arrive, joinTable } from "../../session/admission";
import { playerName } from "../../session/identity";
import { api, isRefusal } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Listing } from "../../shared/protocol";
import { Button, Field, Form } from "../../shared/ui/controls";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t, tellError } from "../../shared/words/language";
import { ListingFacts } from "../options/ListingFacts";

interface Props {
  code: string;
  /** From a link that moves a seat to this device, or empty. */
  transfer: string;
  onArrived(): void;
}

/** Where an invitation leads, for a browser that has no token for the table. */
export function JoinForm({ code, transfer, onArrived }: Props) {
  const listing = useFetched(() => api<Listing>(`/tables/${code}`), [code]);
  const [name, setName] = useState(playerName.value);
  const [typedTransfer, setTypedTransfer] = useState("");
  const [interrupted, setInterrupted] = useState(false);
  const { busy, run } = useRequest();

  async function followLink() {
    try {
      await arrive(code, transfer);
    } catch (error) {
      // The seat may have moved although the answer was lost, and only this code can still fetch it.
      if (isRefusal(error, "offline", "unavailable", "rate_limited", "internal")) setInterrupted(true);
      else onArrived();
      throw error;
    }
    onArrived();
  }
  useEffect(() => {
    if (transfer) void run(followLink);
  }, [transfer]);

  if (transfer && interrupted) {
    return (
      <Page title={t("door.title", { code })}>
        <p class="lead">{t("door.interrupted")}</p>
        <div class="row">
          <Button look="primary" busy={busy} onClick={() => run(followLink)}>
            {t("door.retry")}
          </Button>
        </div>
      </Page>
    );
  }
  if (isRefusal(listing.refusal, "no_table", "table_closed", "not_found")) {
    return <ErrorPage why={tellError(listing.refusal.code)} />;
  }
  const running = listing.value?.stage === "playing";
  return (
    <Page title={t("door.title", { code })}>
      {listing.value && <ListingFacts listing={listing.value} />}
      {running && <p>{t("door.running")}</p>}
      <Form class="stack narrow" onSubmit={() => joinTable(code, name.trim(), !running)}>
        <Field label={t("front.name")} value={name} onInput={setName} />
        <div class="row">
          <Button look="primary">{t(running ? "door.watch" : "door.sit")}</Button>
          {!running && (
            <Button icon="eye" onClick={() => run(() => joinTable(code, name.trim(), false))}>
              {t("door.watch")}
            </Button>
          )}
        </div>
      </Form>
      <details class="narrow">
        <summary>{t("door.moving")}</summary>
        <Form onSubmit={() => arrive(code, typedTransfer.trim())}>
          <Field code label={t("move.code")} value={typedTransfer} onInput={setTypedTransfer} />
          <Button>{t("door.arrive")}</Button>
        </Form>
      </details>
    </Page>
  );
}
