import { Story } from "../../shared/board/pieces";
import { storyInWords } from "../../shared/words/events";
import { t } from "../../shared/words/language";
import { useBox } from "./useBox";

/** The last government's, or with `older` all that have yet to be entered. */
export function Claims({ older }: { older?: boolean }) {
  const { box, name, record } = useBox();
  const last = box.rounds.findLast(({ elected }) => elected !== null)?.number;
  const open = box.open_claims.filter(({ round }) => older || round === last);
  return (
    <>
      {open.map(({ seat, round, about }) => {
        const label = t(`box.claim.${about}`, { name: name(seat) });
        return (
          <fieldset key={`${round}:${about}`} class="box-claim" aria-label={label}>
            <b>
              {older && `${t("round.number", { round })}: `}
              {label}
            </b>
            <div class="stories">
              {box.stories
                .find((stories) => stories.about === about)
                ?.saw.map((saw) => (
                  <button
                    key={saw.join()}
                    type="button"
                    aria-label={t("claim.say", { story: storyInWords(about, saw) })}
                    onClick={() =>
                      record({ type: "testified", seat, claim: { type: "claim", round, about, saw } })
                    }
                  >
                    <Story about={about} saw={saw} />
                  </button>
                ))}
            </div>
          </fieldset>
        );
      })}
    </>
  );
}
