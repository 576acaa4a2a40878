import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { type Mood, type SeatExtras, Seats, type Status } from "../../shared/board/Seats";
import type { SeatInfo } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { useSpeech } from "../talk/Speech";
import type { Picking } from "./picking";

export function presence(player: SeatInfo | undefined): Status[] {
  if (player?.bot) return player.stand_in && !player.present ? ["away", "bot"] : ["bot"];
  return player?.present ? [] : ["away"];
}

interface Props {
  picking: Picking | null;
  moodOf?(seat: number): Mood | undefined;
  onChoose?(seat: number): void;
}

/** Roles appear here only once the game is over: a neighbour may be looking. */
export function LiveSeats({ picking, moodOf, onChoose }: Props) {
  const { scene, table, you, outcome, tv, voice } = useGame();
  const { marks } = gameNotes(table, you.seat);
  const speech = useSpeech();

  function extras(seat: number): SeatExtras {
    const mark = !tv && table.options.aids && marks[seat];
    const barred = picking?.prompt.barred.find((bar) => bar.seat === seat);
    return {
      statuses: [...presence(table.seats[seat]), ...(mark ? [mark] : [])],
      mood: moodOf?.(seat),
      role: outcome?.roles[seat],
      mine: seat === you.seat && !(outcome && you.sharers.length),
      speaking: voice.speaking.value.some((member) => member === table.seats[seat]?.member),
      ...(picking && {
        chosen: picking.picked?.target === seat,
        pickable: barred && !picking.seats.includes(seat) ? t("seat.barred", { rule: barred.rule }) : true,
      }),
    };
  }
  return <Seats scene={scene} extras={extras} overlay={speech} onChoose={onChoose} />;
}
