import { useGame } from "../../session/context";
import { isPlaying } from "../../session/sharing";
import { Button } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

export function Nudge({ seat, onDone }: { seat: number; onDone(): void }) {
  const { table, board, you, send } = useGame();
  const awaited = board.pending.includes(seat) && !table.seats[seat]?.bot && !table.paused;
  if (!awaited || !(isPlaying(you) || you.host)) return null;
  return (
    <Button icon="timer" onClick={() => send({ type: "nudge", seat }).then((sent) => sent && onDone())}>
      {t("member.nudge")}
    </Button>
  );
}
