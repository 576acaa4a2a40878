import { useState } from "preact/hooks";
import { Icon } from "../art";
import { Person } from "../board/pieces";
import type { Phrase } from "../protocol";
import { useTable } from "../table/context";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Scroller } from "../ui/Scroller";
import { t } from "../words/language";
import { phrase, typedPhrase } from "../words/talk";
import { ChatLine, useLines } from "./lines";

export function useMaySay(): boolean {
  const { table, you } = useTable();
  return table.stage === "playing" && you.seat !== null && !you.silenced;
}

function QuickPhrases() {
  const { table, you, chat, send } = useTable();
  const last = chat.findLast((line) => line.type === "message" && line.member === you.member);
  const unheard = last?.type === "message" && !last.phrase && last.game === table.game && last.round !== null;
  const [about, setAbout] = useState<"trust" | "suspect" | null>(null);
  function say(said: Phrase) {
    setAbout(null);
    return send({ type: "say", phrase: said });
  }
  return (
    <div class="quick-phrases">
      {unheard && table.seats.some(({ bot }) => bot) && <p class="hint">{t("quick.hint")}</p>}
      {(["trust", "suspect"] as const).map((kind) => (
        <Button key={kind} look="small" onClick={() => setAbout(kind)}>
          {t(`quick.${kind}`)}
        </Button>
      ))}
      {(["pick_me", "whom", "why"] as const).map((kind) => (
        <Button key={kind} look="small" onClick={() => say(phrase(kind))}>
          {t(`phrase.${kind}`, { named: "no" })}
        </Button>
      ))}
      {about && (
        <Dialog title={t(`quick.${about}`)} onClose={() => setAbout(null)}>
          <div class="people">
            {table.seats.map(
              (player, seat) =>
                seat !== you.seat && (
                  <Button key={seat} onClick={() => say(phrase(about, seat))}>
                    <Person is={player} />
                  </Button>
                ),
            )}
          </div>
        </Dialog>
      )}
    </div>
  );
}

export function Chat() {
  const { table, you, send } = useTable();
  const lines = useLines();
  const maySay = useMaySay();
  const [draft, setDraft] = useState("");

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text || you.silenced) return;
    setDraft("");
    const names = table.seats.map(({ name }) => name);
    const said = maySay && typedPhrase(text, names);
    const accepted = await send(said ? { type: "say", phrase: said } : { type: "chat", text });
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
      {maySay && <QuickPhrases />}
      {you.silenced && <p class="silenced">{t(`error.${you.silenced}`)}</p>}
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
    </>
  );
}
