import { Face } from "./pieces";
import type { Player } from "./scene";

interface Props {
  players: Player[];
  seats: number[];
  picked?: number;
  onPick(seat: number): void;
}

/** The same choice as the seats above, next in the tab order and in reach of a thumb. */
export function Candidates({ players, seats, picked, onPick }: Props) {
  return (
    <div class="candidates">
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          title={players[seat]?.name}
          aria-label={`${seat + 1} ${players[seat]?.name}`}
          aria-pressed={picked === seat}
          onClick={() => onPick(seat)}
        >
          <Face of={players[seat]} />
          <span class="seat-number">{seat + 1}</span>
        </button>
      ))}
    </div>
  );
}
