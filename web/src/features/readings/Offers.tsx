import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { claimQuestion, stories } from "../../session/claims";
import { useTable } from "../../session/context";
import { Story } from "../../shared/board/pieces";
import type { Claim, OwnLine } from "../../shared/protocol";
import { IconButton } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { storyInWords } from "../../shared/words/events";
import { t } from "../../shared/words/language";
import { useOffers } from "../talk/offers";

/** If the field lost the focus, the desk would shift between the press and the release. */
export const keepFocus = (press: Event) => press.preventDefault();

interface OfferProps {
  line: OwnLine;
  question: string;
  refusal: string;
  children: ComponentChildren;
}

function Offer({ line, question, refusal, children }: OfferProps) {
  const { dismiss } = useOffers();
  const id = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: it stands within a line's paragraph
    <span class="offer" role="group" aria-labelledby={id} onMouseDown={keepFocus}>
      <b id={id} role="alert">
        {question}
      </b>
      <span class="offered">{children}</span>
      <IconButton icon="close" label={refusal} onClick={() => dismiss(line)} />
    </span>
  );
}

/** The readings of which the reader was unsure. The bots act on none until it is tapped. */
export function Meanings({ line }: { line: OwnLine }) {
  const { send } = useTable();
  const { stands } = useOffers();
  const { run } = useRequest();
  if (!line.maybe.length || !stands(line)) return null;
  return (
    <Offer line={line} question={t("reading.ask")} refusal={t("reading.none")}>
      {[...new Set(line.maybe)].map((text) => (
        <button
          key={text}
          type="button"
          onClick={() =>
            run(() => send({ type: "mean", line: line.number, choice: line.maybe.indexOf(text) }))
          }
        >
          {text}
        </button>
      ))}
    </Offer>
  );
}

/** The claims that fit what a line told. */
function Claims({ line }: { line: OwnLine }) {
  const at = useTable();
  const { run } = useRequest();
  const [first] = line.claims;
  const isIt = ({ round, about }: Claim) => round === first?.round && about === first.about;
  const prompt = at.optional.find((one) => stories(one).some(isIt));
  if (!first || !prompt) return null;
  return (
    <Offer line={line} question={claimQuestion(first, at)} refusal={t("reading.no_claim")}>
      {line.claims.map((claim) => (
        <button
          key={claim.saw.join()}
          type="button"
          class="claim"
          aria-label={`${t("claim.confirm")}: ${storyInWords(claim.about, claim.saw)}`}
          onClick={() => run(() => at.act(prompt, claim))}
        >
          {line.claims.length < 3 && t("claim.confirm")} <Story about={claim.about} saw={claim.saw} />
        </button>
      ))}
    </Offer>
  );
}

/** Above the field, where the bots' answers cannot push it out of sight. */
export function Offers({ line }: { line: OwnLine }) {
  return line.claims.length ? <Claims line={line} /> : <Meanings line={line} />;
}
