import { Icon, MembershipCard, PolicyTile } from "../art";
import { Story } from "../board/LedgerRow";
import type { Claim, Prompt, Sighting } from "../protocol";
import { useGame } from "../table/context";
import { IconButton, useRequest } from "../ui/controls";
import { storyInWords } from "../words/events";
import { t } from "../words/language";

const stories = (prompt: Prompt): Claim[] => prompt.actions.filter((action) => action.type === "claim");

export const aboutHand = (prompt: Prompt) => stories(prompt).some(({ about }) => about.endsWith("hand"));

/** The newest first, so that what a power has just shown is in sight at once. */
export function useOpenClaims(): Prompt[] {
  const recency = (prompt: Prompt) => 2 * (stories(prompt)[0]?.round ?? 0) + Number(!aboutHand(prompt));
  return useGame()
    .optional.filter((prompt) => stories(prompt).length)
    .sort((a, b) => recency(b) - recency(a));
}

/** What a power showed, as the pieces themselves. A hand has been looked at already. */
function Shown({ sighting: { about, saw } }: { sighting: Sighting }) {
  return (
    <div class="shown">
      {saw.map((party, index) =>
        about === "peek" ? (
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

/** Every story is one tap, and the true one looks like the others. */
export function ClaimSlip({ prompt, onWithhold }: { prompt: Prompt; onWithhold?(): void }) {
  const { secrets, act } = useGame();
  const { run } = useRequest();
  const claims = stories(prompt);
  if (!claims[0]) return null;
  const { round, about } = claims[0];
  const sighting = secrets?.sightings.find((seen) => seen.round === round && seen.about === about);
  const question = t(`claim.${about}`, { round });
  return (
    <>
      {sighting && onWithhold && !aboutHand(prompt) && <Shown sighting={sighting} />}
      <fieldset class="claim-slip" aria-label={question}>
        <div class="claim-head">
          <b>{question}</b>
          {sighting && (
            <span class="private">
              <Icon name="private" /> {t("ledger.private")} <Story about={about} saw={sighting.saw} />
            </span>
          )}
          {onWithhold && <IconButton icon="close" label={t("claim.withhold")} onClick={onWithhold} />}
        </div>
        <div class="stories">
          {claims.map((claim) => (
            <button
              key={claim.saw.join()}
              type="button"
              aria-label={t("claim.say", { story: storyInWords(about, claim.saw) })}
              onClick={() => run(() => act(prompt, claim))}
            >
              <Story about={about} saw={claim.saw} />
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
