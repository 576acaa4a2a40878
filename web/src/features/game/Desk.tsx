import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { openClaims, pickedClaim, stories } from "../../session/claims";
import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { inHand } from "../../session/sharing";
import { Envelope, Placard } from "../../shared/art";
import { cover } from "../../shared/board/Private";
import { PHASE_LOOKS } from "../../shared/board/phases";
import type { Prompt } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { focusHeading } from "../../shared/ui/focus";
import { dialogsOpen } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { TableTalk } from "../talk/Chat";
import { useOffers } from "../talk/offers";
import { Ballots } from "./Ballots";
import { Coach } from "./Coach";
import { ClaimSlip, faceUpFor, Shown } from "./claims";
import { Decision } from "./decisions";
import { headlineOf } from "./headline";
import type { Picking } from "./picking";
import { StalledActions } from "./StalledActions";

interface Props {
  picking: Picking | null;
  /** Where the player can talk: on the desk, in the chat beside or above it, or behind a tab. */
  talk: "desk" | "chat" | "tab";
  /** Wide enough for a decision and a claim side by side. */
  wide: boolean;
  onShowRole(): void;
}

/** Brings the keyboard to a new decision, unless the player is typing. An open dialog is waited for. */
function useFocusOn(decision: string | undefined) {
  const inDialog = dialogsOpen.value > 0;
  const waited = useRef(false);
  const last = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!decision || decision === last.current) return;
    if (!inDialog) {
      last.current = decision;
      // My role, to which its dialog returns the focus, is next to the desk already.
      if (!document.activeElement?.closest(waited.current ? "input, .role-tab" : "input")) focusHeading();
    }
    waited.current = inDialog;
  }, [decision, inDialog]);
}

/** The one thing that the desk shows. What the player has just asked for comes first, then what the table awaits. */
function useSubject(decision: Prompt | undefined, claim: Prompt | undefined, talk: Props["talk"]) {
  const { board } = useGame();
  const { latest: offer } = useOffers(talk === "desk");
  const [turnedAt, setTurnedAt] = useState<string>();
  const moment = `${decision?.id} ${claim?.id}`;
  const picked = pickedClaim.value;
  // What was there before a decision came must not hide it.
  const [older, olderPick] = useMemo(() => [offer?.number, picked], [decision?.id]);
  const offered = offer && talk !== "tab" && (!decision || (talk === "desk" && offer.number !== older));
  // A claim that was left for a whole round stays open, but makes way for the talk.
  const stale = !!claim && stories(claim).some(({ round }) => round < board.round - 1);
  const claimFirst = (!decision && !stale) || turnedAt === moment || picked?.prompt.id === claim?.id;

  function subject() {
    if (offered || (picked?.typedAt && talk === "desk" && (!decision || picked !== olderPick))) return "talk";
    if (claim && claimFirst) return "claim";
    return decision ? "decision" : "talk";
  }
  function turnTo(other: "claim" | "decision") {
    pickedClaim.value = null;
    setTurnedAt(other === "claim" ? moment : undefined);
  }
  return { subject: subject(), stale, turnTo };
}

/** The player's own corner of the table, where every decision is made. It never covers the seats. */
export function Desk({ picking, talk, wide, onShowRole }: Props) {
  const { board, prompt, optional, table, you, secrets } = useGame();
  const awaited = headlineOf(useGame());
  const { roleSeen, withheld, note } = gameNotes(table, you.seat);
  // Nobody should decide anything without knowing their side, so the envelope comes first.
  const sealed = !!secrets && !roleSeen;
  const claim = openClaims(optional).find(({ id }) => !sealed && !withheld.includes(id));
  useFocusOn(sealed ? undefined : prompt?.id);

  const ballot = [prompt, ...optional].find((offer) => offer?.actions[0]?.type === "vote");
  const voting = !sealed && !table.paused && ballot;
  const decision = voting || (!sealed && prompt) || undefined;
  const { subject, stale, turnTo } = useSubject(decision, claim, talk);
  const sideBySide = wide && (subject !== "talk" || talk === "chat");
  const deciding = !!decision && (sideBySide || subject === "decision");
  const slip = (sideBySide || subject === "claim") && claim;
  const sighting = slip && !deciding && faceUpFor(slip, secrets);
  // On a shared device, naming the next player would invite them to take it with a secret face up.
  const passing = inHand.value && !prompt && !voting && !table.paused;
  const { headline, detail }: typeof awaited = passing
    ? { headline: t(sealed ? "phone.to_see_role" : "phone.hide_now") }
    : sealed && prompt
      ? { headline: t("desk.label") }
      : awaited;
  const { acting } = PHASE_LOOKS[board.phase];
  const idle = !sealed && !decision && !sighting && !table.paused && (wide || (talk === "desk" && !slip));
  const placard = idle && acting && (
    <Placard office={acting} label={t(`office.${acting}`)} class="desk-placard" />
  );
  const other = subject === "claim" ? "decision" : "claim";
  const mayTurn = decision ? subject === "claim" || (deciding && !stale) : stale && subject === "talk";
  const turn = claim && !wide && mayTurn && (
    <button type="button" class={`button small turn to-${other}`} onClick={() => turnTo(other)}>
      {t(`desk.to_${other}`)}
    </button>
  );
  const talking = talk === "desk" && !sealed;
  const strip = subject !== "talk";
  return (
    <section
      class={classes("desk paper", prompt && "my-turn", slip && "claiming")}
      aria-label={t("desk.label")}
      data-decision={prompt?.id}
    >
      <div class="desk-head">
        <h2>{headline}</h2>
        {detail && !slip && <p>{detail}</p>}
      </div>
      {deciding &&
        (voting ? (
          <Ballots key={board.round} prompt={decision} />
        ) : (
          <Decision key={decision.id} prompt={decision} picking={picking} />
        ))}
      <StalledActions />
      {sealed ? (
        <button type="button" class="sealed-envelope" onClick={onShowRole}>
          <Envelope label={t("role.top_secret")} />
          <span>
            <b>{t("role.open")}</b> {t("role.open_hint")}
          </span>
        </button>
      ) : (
        <Coach deciding={deciding} claim={slip && !sighting ? "explained" : claim ? "open" : "none"} />
      )}
      {sighting && <Shown sighting={sighting} />}
      {(strip || !talking) && placard}
      {slip && (
        <ClaimSlip
          key={slip.id}
          prompt={slip}
          onWithhold={() => {
            cover();
            note({ withheld: [...withheld, slip.id] });
          }}
        />
      )}
      {talking ? <TableTalk strip={strip}>{turn || (!strip && placard)}</TableTalk> : turn}
    </section>
  );
}
