import { useGame } from "../table/context";
import { Button } from "../ui/controls";
import { isolate, t } from "../words/language";

/** The hand-overs that the server allows for a seat right now. */
export function HandOver({ seat }: { seat: number }) {
  const { table, you, name, send } = useGame();
  const player = table.seats[seat];
  if (!player || (you.seat === null && !you.host)) return null;
  const volunteers = table.watchers.filter(
    ({ volunteer, present, only_seat }) =>
      player.to_watcher && volunteer && present && (only_seat ?? seat) === seat,
  );
  return (
    <>
      {player.to_bot && (
        <Button look="small" icon="bot" onClick={() => send({ type: "hand_over", seat })}>
          {t("hand_over.to_bot", { name: name(seat) })}
        </Button>
      )}
      {volunteers.map(({ member, name: volunteer }) => (
        <Button
          key={member}
          look="small"
          icon="eye"
          onClick={() => send({ type: "hand_over", seat, member })}
        >
          {t("hand_over.to_watcher", { name: name(seat), other: isolate(volunteer) })}
        </Button>
      ))}
    </>
  );
}

/** Whatever would get a stalled game moving, offered where the players are already looking. */
export function WaysOn() {
  const { table, board, you, prompt, tv, send } = useGame();
  const watcher = tv ? undefined : table.watchers.find(({ member }) => member === you.member);
  const absent = board.pending.find((seat) => table.seats[seat]?.to_bot);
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
      {!prompt && absent !== undefined && <HandOver seat={absent} />}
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
