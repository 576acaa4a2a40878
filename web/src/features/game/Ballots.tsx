import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { Ballot } from "../../shared/art";
import type { Prompt } from "../../shared/protocol";
import { t } from "../../shared/words/language";

/** A ballot needs no confirmation, since it can be changed until the last one is cast. */
export function Ballots({ prompt }: { prompt: Prompt }) {
  const { secrets, act } = useGame();
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [sending, setSending] = useState(false);

  // A correction answers a prompt that comes only with the first ballot's answer, so it waits for that.
  useLayoutEffect(() => {
    if (wanted === null || sending) return;
    const action = prompt.actions.find((offer) => offer.type === "vote" && offer.ja === wanted);
    if (!action) return setWanted(null);
    setSending(true);
    void act(prompt, action).then(() => {
      setWanted((latest) => (latest === wanted ? null : latest));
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
          onClick={() => setWanted(ja)}
        >
          <Ballot face={ja ? "ja" : "nein"} />
        </button>
      ))}
    </div>
  );
}
