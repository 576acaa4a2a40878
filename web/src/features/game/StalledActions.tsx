import { useGame } from "../../session/context";
import { isPlaying } from "../../session/sharing";
import { Button } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";
import { RedealCount } from "../members/redeal";
import { HandOver, volunteersFor } from "./HandOver";

/** Whatever would get a stalled game moving, offered where the players are already looking. */
export function StalledActions() {
  const { table, board, you, prompt, tv, send } = useGame();
  const watcher = tv ? undefined : table.watchers.find(({ member }) => member === you.member);
  const absent = board.pending.find((seat) => table.seats[seat]?.to_bot);
  const standIn = table.seats.findIndex(
    ({ stand_in }, seat) => stand_in && volunteersFor(table, seat).length,
  );
  const open = absent ?? standIn;
  return (
    <div class="ways-on">
      {table.paused && (isPlaying(you) || you.host) && (
        <Button look="primary" icon="play" onClick={() => send({ type: "pause", paused: false })}>
          {t("pause.resume")}
        </Button>
      )}
      {you.can_reclaim && (
        <Button look="primary" onClick={() => send({ type: "reclaim" })}>
          {t("hand_over.reclaim")}
        </Button>
      )}
      {open >= 0 && <HandOver key={open} seat={open} hidden={!!prompt} />}
      <RedealCount hidden={!!prompt} />
      {watcher && (
        <Button
          look="small"
          pressed={watcher.volunteer}
          onClick={() => send({ type: "volunteer", willing: !watcher.volunteer })}
        >
          {t("hand_over.volunteer")}
        </Button>
      )}
    </div>
  );
}
