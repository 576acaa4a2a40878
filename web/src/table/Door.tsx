import { useEffect, useState } from "preact/hooks";
import { playerName } from "../browser/identity";
import { arrive, joinTable } from "../net/admission";
import { api, isRefusal } from "../net/api";
import { useFetched } from "../net/useFetched";
import { ListingFacts } from "../pages/OpenTables";
import type { Listing } from "../protocol";
import { Button, Field, Form, useRequest } from "../ui/controls";
import { DeadEnd, Page } from "../ui/Page";
import { t } from "../words/language";

interface Props {
  code: string;
  /** From a link that moves a seat to this device, or empty. */
  transfer: string;
  onArrived(): void;
}

/** Where an invitation leads, for a browser that has no token for the table. */
export function Door({ code, transfer, onArrived }: Props) {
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
    return <DeadEnd why={t(`error.${listing.refusal.code}`)} />;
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
