import { useState } from "preact/hooks";
import { openClaims } from "../../session/claims";
import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { isCovered } from "../../session/sharing";
import { Icon } from "../../shared/art";
import { Ledger, RecordPicker } from "../../shared/board/Ledger";
import { Odds } from "../../shared/board/Odds";
import { Scroller } from "../../shared/ui/Scroller";
import { t } from "../../shared/words/language";
import { ClaimSlip } from "../game/claims";
import { Lazy } from "../Lazy";

export function LedgerPanel({
  focus,
  onFocus,
}: {
  focus: number | null;
  onFocus(seat: number | null): void;
}) {
  const { scene, aids, secrets, table, you, optional, outcome } = useGame();
  const { withheld } = gameNotes(table, you.seat);
  const [writing, setWriting] = useState(false);
  const putAside = openClaims(optional).filter(({ id }) => withheld.includes(id));
  return (
    <div class="panel paper ledger-panel">
      <h2 class="panel-head">{t("tab.ledger")}</h2>
      <RecordPicker scene={scene} focus={focus} onFocus={onFocus} />
      <Scroller label={t("tab.ledger")}>
        {!isCovered(you) && (
          <button type="button" class="private to-notepad" onClick={() => setWriting(true)}>
            <Icon name="chancellor" /> {t("seat.notepad")}
          </button>
        )}
        {aids && !outcome && <Odds deck={aids.deck} />}
        {putAside.map((prompt) => (
          <ClaimSlip key={prompt.id} prompt={prompt} />
        ))}
        <Ledger scene={scene} focus={focus} conflicts={aids?.conflicts} sightings={secrets?.sightings} />
      </Scroller>
      {writing && (
        <Lazy feature="members">{({ Notepad }) => <Notepad onClose={() => setWriting(false)} />}</Lazy>
      )}
    </div>
  );
}
