import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { MembershipCard, PolicyTile } from "../../shared/art";
import { isFaceUp, Private } from "../../shared/board/Private";
import { Story } from "../../shared/board/pieces";
import type { Claim, Prompt, Sighting } from "../../shared/protocol";
import { powerShowing } from "../../shared/rules";
import { IconButton } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { SEEN_AS, storyInWords } from "../../shared/words/events";
import { t } from "../../shared/words/language";

const SETTLE_MS = 500;

const stories = (prompt: Prompt): Claim[] => prompt.actions.filter((action) => action.type === "claim");

export const aboutHand = (prompt: Prompt) => stories(prompt).some(({ about }) => !powerShowing(about));

/** The newest first, so that what a power has just shown is in sight at once. */
export function useOpenClaims(): Prompt[] {
  const recency = (prompt: Prompt) => 2 * (stories(prompt)[0]?.round ?? 0) + Number(!aboutHand(prompt));
  return useGame()
    .optional.filter((prompt) => stories(prompt).length)
    .sort((a, b) => recency(b) - recency(a));
}

/** True for a moment after one slip takes another's place, where the rest of a double tap would land. */
export function useSettling(slips: string | undefined): boolean {
  const [settled, setSettled] = useState(slips);
  const settling = !!slips && !!settled && slips !== settled;
  useEffect(() => {
    if (!settling) return setSettled(slips);
    const waiting = setTimeout(() => setSettled(slips), SETTLE_MS);
    return () => clearTimeout(waiting);
  }, [slips]);
  return settling;
}

/** What a power showed, as the pieces themselves. A hand has been looked at already. */
function Shown({ sighting: { about, saw } }: { sighting: Sighting }) {
  return (
    <div class="shown">
      {saw.map((party, index) =>
        SEEN_AS[about] === "tiles" ? (
          <PolicyTile key={index} face={party} />
        ) : (
          <MembershipCard
            key={index}
            party={party}
            label={t(`role.${party}`)}
            heading={t("role.membership")}
          />
        ),
      )}
    </div>
  );
}

interface Props {
  prompt: Prompt;
  settling: boolean;
  onWithhold?(): void;
}

/** Every story is one tap, and the true one looks like the others. */
export function ClaimSlip({ prompt, settling, onWithhold }: Props) {
  const { secrets, act } = useGame();
  const { busy, run } = useRequest();
  const [told, setTold] = useState("");
  const claims = stories(prompt);
  if (!claims[0]) return null;
  const { round, about } = claims[0];
  const sighting = secrets?.sightings.find((seen) => seen.round === round && seen.about === about);
  const question = t(`claim.${about}`, { round });
  function tell(claim: Claim) {
    setTold(claim.saw.join());
    return act(prompt, claim);
  }
  return (
    <>
      {sighting && onWithhold && !aboutHand(prompt) && isFaceUp("slip", sighting) && (
        <Shown sighting={sighting} />
      )}
      <fieldset class="claim-slip" aria-label={question}>
        <div class="claim-head">
          <b>{question}</b>
          {sighting && <Private place="slip" sighting={sighting} />}
          {onWithhold && (
            <IconButton icon="close" label={t("claim.withhold")} onClick={() => settling || onWithhold()} />
          )}
        </div>
        <div class="stories">
          {claims.map((claim) => (
            <button
              key={claim.saw.join()}
              type="button"
              aria-label={t("claim.say", { story: storyInWords(about, claim.saw) })}
              aria-busy={busy && told === claim.saw.join()}
              aria-disabled={settling}
              onClick={() => settling || run(() => tell(claim))}
            >
              <Story about={about} saw={claim.saw} />
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
