import { useLayoutEffect } from "preact/hooks";
import { aboutHand, claimQuestion, pickedClaim, stories } from "../../session/claims";
import { useGame } from "../../session/context";
import { MembershipCard, PolicyTile } from "../../shared/art";
import { isFaceUp, Private } from "../../shared/board/Private";
import { Story } from "../../shared/board/pieces";
import type { Prompt, Secrets, Sighting } from "../../shared/protocol";
import { cardShownIn } from "../../shared/rules";
import { Button, IconButton } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { SEEN_AS, storyInWords } from "../../shared/words/events";
import { t } from "../../shared/words/language";

function sightingOf(prompt: Prompt, secrets: Secrets | null) {
  const [claim] = stories(prompt);
  return secrets?.sightings.find(({ round, about }) => round === claim?.round && about === claim.about);
}

/** What a power showed, while it lies face up. A hand has been looked at already. */
export function faceUpFor(prompt: Prompt, secrets: Secrets | null) {
  const sighting = sightingOf(prompt, secrets);
  return sighting && !aboutHand(prompt) && isFaceUp("slip", sighting) ? sighting : undefined;
}

/** A sighting, as the pieces themselves. */
export function Shown({ sighting: { about, round, saw } }: { sighting: Sighting }) {
  const { rounds, table } = useGame();
  const target = table.seats[cardShownIn(rounds[round - 1]) ?? -1];
  return (
    <div class="shown" translate={false}>
      {saw.map((party, index) =>
        SEEN_AS[about] === "tiles" ? (
          <PolicyTile key={index} face={party} />
        ) : (
          <MembershipCard key={index} party={party} label={t(`role.${party}`)} heading={target?.name} />
        ),
      )}
    </div>
  );
}

/** A story is picked and then confirmed, and the true one looks like the others. */
export function ClaimSlip({ prompt, onWithhold }: { prompt: Prompt; onWithhold?(): void }) {
  const game = useGame();
  const { busy, run } = useRequest();
  const picked = pickedClaim.value?.prompt.id === prompt.id ? pickedClaim.value.claim : null;
  // A tap must never confirm what was picked before the form was last out of sight.
  useLayoutEffect(
    () => () => {
      if (pickedClaim.peek()?.prompt.id === prompt.id && !pickedClaim.peek()?.typedAt)
        pickedClaim.value = null;
    },
    [],
  );
  const claims = stories(prompt);
  if (!claims[0]) return null;
  const { about } = claims[0];
  const sighting = sightingOf(prompt, game.secrets);
  const question = claimQuestion(claims[0], game);
  return (
    <fieldset class="claim-slip" aria-label={question}>
      <div class="claim-head">
        <b>{question}</b>
        {/* The confirmation needs its room where the question holds a name. */}
        {sighting && !(picked && about === "investigation") && <Private place="slip" sighting={sighting} />}
        {onWithhold && !picked && (
          <IconButton icon="close" label={t("claim.withhold")} onClick={onWithhold} />
        )}
      </div>
      <div class="stories">
        {claims.map((claim) => {
          const pressed = claim.saw.join() === picked?.saw.join();
          return (
            <button
              key={claim.saw.join()}
              type="button"
              aria-label={t("claim.say", { story: storyInWords(about, claim.saw) })}
              aria-pressed={pressed}
              onClick={() => {
                pickedClaim.value = pressed ? null : { prompt, claim };
              }}
            >
              <Story about={about} saw={claim.saw} />
            </button>
          );
        })}
      </div>
      {picked && (
        <Button look="small" busy={busy} onClick={() => run(() => game.act(prompt, picked))}>
          {t("claim.confirm")}
        </Button>
      )}
    </fieldset>
  );
}
