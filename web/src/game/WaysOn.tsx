import type { TableInfo } from "../protocol";
import { useGame } from "../table/context";
import { RedealCount } from "../table/redeal";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Button } from "../ui/controls";
import { isolate, t } from "../words/language";

const volunteersFor = ({ seats, watchers }: TableInfo, seat: number) =>
  watchers.filter(
    ({ volunteer, present, only_seat }) =>
      seats[seat]?.to_watcher && volunteer && present && (only_seat ?? seat) === seat,
  );

/** The hand-overs that the server allows for a seat right now. */
export function HandOver({ seat, hidden }: { seat: number; hidden?: boolean }) {
  const { table, you, name, send } = useGame();
  const player = table.seats[seat];
  if (!player || (you.seat === null && !you.host)) return null;
  return (
    <>
      {player.to_bot && !hidden && (
        <Button look="small" icon="bot" onClick={() => send({ type: "hand_over", seat })}>
          {t("hand_over.to_bot", { name: name(seat) })}
        </Button>
      )}
      {volunteersFor(table, seat).map(({ member, name: volunteer }) => {
        const names = { name: name(seat), other: isolate(volunteer) };
        return (
          <ConfirmButton
            key={member}
            look="small"
            icon="eye"
            hidden={hidden}
            label={t("hand_over.to_watcher", names)}
            consequence={t("hand_over.to_watcher_consequence", names)}
            onConfirm={() => send({ type: "hand_over", seat, member })}
          />
        );
      })}
    </>
  );
}

/** Whatever would get a stalled game moving, offered where the players are already looking. */
export function WaysOn() {
  const { table, board, you, prompt, tv, send } = useGame();
  const watcher = tv ? undefined : table.watchers.find(({ member }) => member === you.member);
  const absent = board.pending.find((seat) => table.seats[seat]?.to_bot);
  const standIn = table.seats.findIndex(
    ({ stand_in }, seat) => stand_in && volunteersFor(table, seat).length,
  );
  const open = absent ?? standIn;
  return (
    <div class="ways-on">
      {table.paused && (you.seat !== null || you.host) && (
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
