import { useId } from "preact/hooks";
import { useTable } from "../../session/context";
import { Icon } from "../../shared/art";
import { classes } from "../../shared/ui/classes";
import { t, tellError } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { useMaySay } from "./hearing";
import { useOffers } from "./offers";
import { useClaimOffer } from "./useClaimOffer";

/** `brief` on the desk. With `fieldOnly`, it has neither suggestions nor offers. */
export function Reply({ brief, fieldOnly }: { brief?: boolean; fieldOnly?: boolean }) {
  const { table, you, chatter } = useTable();
  const maySay = useMaySay();
  const draft = chatter.draft.value;
  const offer = useClaimOffer();
  const asked = useOffers(brief).latest;
  const extras = !fieldOnly && !offer.claim;
  const note = useId();
  const watching = table.stage === "playing" && you.seat === null;

  function write(text: string) {
    chatter.draft.value = text;
    if (text && you.seat !== null) chatter.type();
  }

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim() && !you.silenced) void offer.submit();
  }

  return (
    <div class={classes("reply", you.silenced && "silent", draft && "drafting")}>
      {you.silenced && <p class="silenced">{tellError(you.silenced)}</p>}
      {extras && asked && <Lazy feature="readings">{({ Offers }) => <Offers line={asked} />}</Lazy>}
      {extras && maySay && !(brief && asked) && (
        <Lazy feature="suggestions">{({ Suggestions }) => <Suggestions about={null} />}</Lazy>
      )}
      {table.language_model && (
        <p id={note} class="model-note">
          {t("chat.language_model")}
        </p>
      )}
      {/* Read-only rather than disabled, so that a player who falls silent keeps the focus and the draft. */}
      <form class="composer" onSubmit={submit}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("chat.message")}
          aria-describedby={table.language_model ? note : undefined}
          placeholder={t(watching ? "chat.to_gallery" : brief ? "chat.reply" : "chat.to_table")}
          readOnly={!!you.silenced}
          value={draft}
          onInput={(event) => write(event.currentTarget.value)}
        />
        <button type="submit" class="icon-button" aria-label={t("chat.send")} disabled={!!you.silenced}>
          <Icon name="send" />
        </button>
      </form>
      {offer.claim && <Lazy feature="readings">{({ ClaimOffer }) => <ClaimOffer offer={offer} />}</Lazy>}
    </div>
  );
}
