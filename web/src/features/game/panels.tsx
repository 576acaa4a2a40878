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
import { Lazy } from "../Lazy";
import { Chat } from "../talk/Chat";
import { ClaimSlip } from "./claims";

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

export function TalkPanel() {
  const [showing, setShowing] = useState<"chat" | "log">("chat");
  return (
    <div class="panel paper talk-panel">
      <div class="panel-head">
        {(["chat", "log"] as const).map((part) => (
          <button key={part} type="button" aria-pressed={showing === part} onClick={() => setShowing(part)}>
            {t(`tab.${part}`)}
          </button>
        ))}
      </div>
      {showing === "chat" ? <Chat /> : <Lazy feature="log">{({ Log }) => <Log />}</Lazy>}
    </div>
  );
}
