import { useGame } from "../../session/context";
import { isPlaying } from "../../session/sharing";
import type { TableInfo } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button } from "../../shared/ui/controls";
import { isolate, t } from "../../shared/words/language";

export const volunteersFor = ({ seats, watchers }: TableInfo, seat: number) =>
  watchers.filter(
    ({ volunteer, present, only_seat }) =>
      seats[seat]?.to_watcher && volunteer && present && (only_seat ?? seat) === seat,
  );

/** The hand-overs that the server allows for a seat right now. */
export function HandOver({ seat, hidden }: { seat: number; hidden?: boolean }) {
  const { table, you, name, send } = useGame();
  const player = table.seats[seat];
  if (!player || (!isPlaying(you) && !you.host)) return null;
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
