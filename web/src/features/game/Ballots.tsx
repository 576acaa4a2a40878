import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { Ballot } from "../../shared/art";
import { stored } from "../../shared/browser/stored";
import type { Prompt } from "../../shared/protocol";
import { t } from "../../shared/words/language";

/** A ballot needs no confirmation, since it can be changed until the last one is cast. */
export function Ballots({ prompt }: { prompt: Prompt }) {
  const { secrets, table, board, you, act } = useGame();
  // Kept until the table has answered, so that a ballot cast offline outlasts a reload.
  const unsent = stored<{ election: string; ja: boolean } | null>(`ballot:${table.code}`, null);
  const election = `${table.game}:${you.seat}:${board.round}`;
  const [wanted, setWanted] = useState(unsent.peek()?.election === election ? unsent.peek()?.ja : undefined);
  const [sending, setSending] = useState(false);

  function cast(ja: boolean) {
    unsent.value = { election, ja };
    setWanted(ja);
  }
  function settle(ja: boolean) {
    if (unsent.peek()?.ja === ja) unsent.value = null;
    setWanted((latest) => (latest === ja ? undefined : latest));
  }

  // A correction answers a prompt that comes only with the first ballot's answer, so it waits for that.
  useLayoutEffect(() => {
    if (wanted === undefined || sending) return;
    const action = prompt.actions.find((offer) => offer.type === "vote" && offer.ja === wanted);
    if (!action) return settle(wanted);
    setSending(true);
    void act(prompt, action).then(() => {
      settle(wanted);
      setSending(false);
    });
  }, [wanted, sending]);

  return (
    <div class="choices" aria-busy={sending}>
      {[true, false].map((ja) => (
        <button
          key={ja}
          type="button"
          class="piece ballot"
          aria-label={t(ja ? "ballot.ja" : "ballot.nein")}
          aria-pressed={(wanted ?? secrets?.ballot) === ja}
          onClick={() => cast(ja)}
        >
          <Ballot face={ja ? "ja" : "nein"} />
        </button>
      ))}
    </div>
  );
}
