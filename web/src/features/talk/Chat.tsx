import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { Icon } from "../../shared/art";
import { Scroller } from "../../shared/ui/Scroller";
import { t, tellError } from "../../shared/words/language";
import { ClaimOffer, useClaimOffer } from "./ClaimOffer";
import { ChatLine, useLines } from "./lines";
import { QuickPhrases, useMaySay } from "./QuickPhrases";
import { typedPhrase } from "./typedPhrase";

export function Chat() {
  const { table, you, send } = useTable();
  const lines = useLines();
  const maySay = useMaySay();
  const [draft, setDraft] = useState("");
  const offer = useClaimOffer(draft, () => setDraft(""));

  function submit(event: Event) {
    event.preventDefault();
    if (draft.trim() && !you.silenced && !offer.take()) void speak();
  }

  async function speak() {
    const text = draft.trim();
    setDraft("");
    const names = table.seats.map(({ name }) => name);
    const said = maySay && typedPhrase(text, names);
    const accepted = await send(said ? { type: "say", phrase: said } : { type: "chat", text, claim: false });
    if (!accepted) setDraft((typedSince) => typedSince || text);
  }

  return (
    <>
      <Scroller label={t("chat.messages")} follow>
        <div role="log">
          {lines.map((line, index) => (
            <ChatLine key={index} line={line} />
          ))}
        </div>
      </Scroller>
      {maySay && !offer.claim && <QuickPhrases />}
      {you.silenced && <p class="silenced">{tellError(you.silenced)}</p>}
      {/* Read-only rather than disabled, so that a player who falls silent keeps the focus and the draft. */}
      <form class="composer" onSubmit={submit}>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          aria-label={t("chat.message")}
          placeholder={t(
            table.stage === "playing" && you.seat === null ? "chat.to_gallery" : "chat.to_table",
          )}
          readOnly={!!you.silenced}
          value={draft}
          onInput={(event) => setDraft(event.currentTarget.value)}
        />
        <button type="submit" class="icon-button" aria-label={t("chat.send")} disabled={!!you.silenced}>
          <Icon name="send" />
        </button>
      </form>
      <ClaimOffer offer={offer} onChat={speak} />
    </>
  );
}
