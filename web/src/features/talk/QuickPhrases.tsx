import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { Person } from "../../shared/board/pieces";
import type { Phrase } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";
import { phrase } from "../../shared/words/talk";

export function useMaySay(): boolean {
  const { table, you } = useTable();
  return table.stage === "playing" && you.seat !== null && !you.silenced;
}

export function QuickPhrases() {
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
