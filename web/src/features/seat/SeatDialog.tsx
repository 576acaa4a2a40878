import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { Icon } from "../../shared/art";
import { IN_OFFICE, madeBy } from "../../shared/board/authors";
import { Person } from "../../shared/board/pieces";
import { publicStatuses } from "../../shared/board/Seats";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { isolate, t } from "../../shared/words/language";
import { HandOver } from "../game/HandOver";
import { presence } from "../game/LiveSeats";
import { Lazy } from "../Lazy";
import { useMaySay } from "../talk/hearing";

interface Props {
  seat: number;
  onShowRecord?(): void;
  onClose(): void;
}

export function SeatDialog({ seat, onShowRecord, onClose }: Props) {
  const { table, board, rounds, scene, you, tv } = useGame();
  const { marks, note } = gameNotes(table, you.seat);
  const maySay = useMaySay();
  const player = table.seats[seat];
  if (!player) return null;

  const other = seat !== you.seat;
  const governed = rounds.filter(
    ({ number, president, chancellor }) =>
      (president === seat || chancellor === seat) && madeBy(scene, number, seat, ...IN_OFFICE) === "self",
  );
  const enacted = (party: string) => governed.filter(({ policy }) => policy === party).length;
  return (
    <Dialog title={<Person is={player} />} onClose={onClose}>
      {player.bot && <Lazy feature="members">{({ Temperament }) => <Temperament of={player} />}</Lazy>}
      <ul class="facts">
        <li>
          <Icon name="ledger" />{" "}
          {t("seat.record", { liberal: enacted("liberal"), fascist: enacted("fascist") })}
        </li>
        {[...publicStatuses(board, seat), ...presence(player)].map((status) => (
          <li key={status}>
            <Icon name={status} /> {t(`status.${status}`)}
          </li>
        ))}
        {player.shares_with && (
          <li>
            <Icon name="phone" /> {t("seat.shares", { name: isolate(player.shares_with) })}
          </li>
        )}
      </ul>
      <div class="row">
        {onShowRecord && (
          <Button look="small" icon="ledger" onClick={onShowRecord}>
            {t("seat.show_record")}
          </Button>
        )}
        <HandOver seat={seat} />
      </div>
      {other && !tv && table.options.aids && (
        <fieldset class="row">
          <legend>{t("seat.mark")}</legend>
          {(["trusted", "suspect"] as const).map((mark) => (
            <Button
              key={mark}
              icon={mark}
              pressed={marks[seat] === mark}
              onClick={() => note({ marks: { ...marks, [seat]: marks[seat] === mark ? undefined : mark } })}
            >
              {t(`mark.${mark}`)}
            </Button>
          ))}
        </fieldset>
      )}
      {other && maySay && (
        <div>
          <p class="legend" aria-hidden="true">
            {t("seat.say")}
          </p>
          <Lazy feature="suggestions">
            {({ Suggestions }) => <Suggestions about={seat} onSaid={onClose} />}
          </Lazy>
        </div>
      )}
      {other && (
        <Lazy feature="members">
          {({ MemberActions, Nudge }) => (
            <>
              <Nudge seat={seat} onDone={onClose} />
              <MemberActions of={player} isBot={!!player.bot && !player.stand_in} onDone={onClose} />
            </>
          )}
        </Lazy>
      )}
    </Dialog>
  );
}
