import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";

const LONGEST = 5000;

export function Notepad({ onClose }: { onClose(): void }) {
  const { table, you } = useGame();
  const { pad = "", note } = gameNotes(table, you.seat);
  return (
    <Dialog title={t("seat.notepad")} onClose={onClose}>
      <label class="field">
        <span>{t("member.notepad_hint")}</span>
        <textarea
          class="notepad"
          dir="auto"
          rows={9}
          maxLength={LONGEST}
          value={pad}
          onInput={(event) => note({ pad: event.currentTarget.value })}
        />
      </label>
    </Dialog>
  );
}
