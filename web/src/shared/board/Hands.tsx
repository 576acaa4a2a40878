import { useState } from "preact/hooks";
import { Button } from "../ui/controls";
import { tally } from "../words/events";
import { t } from "../words/language";
import type { Player } from "./scene";

interface Props {
  players: Player[];
  voters: number[];
  onCount(ballots: (boolean | null)[]): unknown;
}

/** A show of hands. Everyone begins on Ja, so a usual vote takes a tap or two. */
export function Hands({ players, voters, onCount }: Props) {
  const [against, setAgainst] = useState<number[]>([]);
  const ballots = players.map((_, seat) => (voters.includes(seat) ? !against.includes(seat) : null));
  const turn = (seats: number[]) =>
    setAgainst(voters.filter((seat) => against.includes(seat) !== seats.includes(seat)));
  return (
    <>
      <fieldset class="hands" aria-label={t("hands.who")}>
        {voters.map((seat) => (
          <button key={seat} type="button" class={ballots[seat] ? "ja" : "nein"} onClick={() => turn([seat])}>
            <bdi>{players[seat]?.name}</bdi> <b>{t(ballots[seat] ? "ballot.ja" : "ballot.nein")}</b>
          </button>
        ))}
      </fieldset>
      <div class="confirm">
        <Button look="small" onClick={() => turn(voters)}>
          {t("hands.swap")}
        </Button>
        <Button look="primary" onClick={() => onCount(ballots)}>
          {t("hands.count", tally(ballots))}
        </Button>
      </div>
    </>
  );
}
