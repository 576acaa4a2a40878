import { useGame } from "../../session/context";
import { Icon } from "../../shared/art";
import { explainMark, MARK_ICONS, type Mark, markName } from "../../shared/board/Tracks";
import { Dialog } from "../../shared/ui/Dialog";
import { listOf } from "../../shared/words/language";

/** Explains what is printed in one slot of the Fascist track. */
export function PowerHelp({ marks, onClose }: { marks: Mark[]; onClose(): void }) {
  const { rules } = useGame();
  return (
    <Dialog title={listOf(marks.map(markName))} onClose={onClose}>
      {marks.map((mark) => (
        <p key={mark}>
          <Icon name={MARK_ICONS[mark]} /> {explainMark(mark, rules)}
        </p>
      ))}
    </Dialog>
  );
}
