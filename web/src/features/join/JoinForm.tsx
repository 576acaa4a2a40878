import { useState } from "preact/hooks";
import { arrive, joinTable } from "../../session/admission";
import { playerName } from "../../session/identity";
import { secretIn } from "../../shared/codes";
import { api, isRefusal } from "../../shared/http/api";
import { addressChanges } from "../../shared/http/tunnel";
import { useFetched } from "../../shared/http/useFetched";
import { type Listing, MAX_PLAYERS } from "../../shared/protocol";
import { Button, Field, Form } from "../../shared/ui/controls";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { toast } from "../../shared/ui/toasts";
import { useRequest } from "../../shared/ui/useRequest";
import { t, tellError } from "../../shared/words/language";
import { ListingFacts } from "../options/ListingFacts";

/** Where an invitation leads, for a browser that has no token for the table. */
export function JoinForm({ code }: { code: string }) {
  const listing = useFetched(() => api<Listing>(`/tables/${code}`), [code]);
  const [name, setName] = useState(playerName.value);
  const [transfer, setTransfer] = useState("");
  const { run } = useRequest();

  async function join(seated: boolean) {
    const unseated = await joinTable(code, name.trim(), seated);
    if (unseated) toast(t(unseated === "table_full" ? "door.full" : "door.running"));
  }

  if (isRefusal(listing.refusal, "no_table", "table_closed", "not_found")) {
    return <ErrorPage why={tellError(listing.refusal.code)} />;
  }
  const running = listing.value?.stage === "playing";
  const full = listing.value && listing.value.people + listing.value.bots >= MAX_PLAYERS;
  return (
    <Page title={t("door.title", { code })}>
      {listing.value && <ListingFacts listing={listing.value} />}
      {(running || full) && <p>{t(running ? "door.running" : "door.full")}</p>}
      <Form class="stack narrow" onSubmit={() => join(!running)}>
        <Field label={t("front.name")} value={name} onInput={setName} />
        <div class="row">
          <Button look="primary">{t(running ? "door.watch" : "door.sit")}</Button>
          {!running && (
            <Button icon="eye" onClick={() => run(() => join(false))}>
              {t("door.watch")}
            </Button>
          )}
        </div>
      </Form>
      {addressChanges && listing.value?.stage === "playing" && <p class="narrow">{t("door.old_link")}</p>}
      <details class="narrow">
        <summary>{t("door.moving")}</summary>
        <Form onSubmit={() => arrive(code, secretIn(transfer))}>
          <Field code label={t("move.code")} value={transfer} onInput={setTransfer} />
          <Button>{t("door.arrive")}</Button>
        </Form>
      </details>
    </Page>
  );
}
