import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { Envelope, Placard } from "../../shared/art";
import { cover } from "../../shared/board/Private";
import { PHASE_LOOKS } from "../../shared/board/phases";
import { classes } from "../../shared/ui/classes";
import { t } from "../../shared/words/language";
import { RecentChat } from "../talk/lines";
import { Ballots } from "./Ballots";
import { Coach } from "./Coach";
import { aboutHand, ClaimSlip, useOpenClaims, useSettling } from "./claims";
import { Decision } from "./decisions";
import { headlineOf } from "./headline";
import type { Picking } from "./picking";
import { StalledActions } from "./StalledActions";

interface Props {
  picking: Picking | null;
  chatInSight: boolean;
  showingRole: boolean;
  onShowRole(): void;
}

/** Brings the keyboard to a new decision, unless the player is busy elsewhere. */
function useFocusOn(decision: string | undefined) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const busy = document.activeElement?.closest("input, select, dialog, .panel");
    if (decision && !busy) heading.current?.focus({ preventScroll: true });
  }, [decision]);
  return heading;
}

/** The player's own corner of the table, where every decision is made. It never covers the seats. */
export function Desk({ picking, chatInSight, showingRole, onShowRole }: Props) {
  const { board, prompt, optional, table, you, secrets } = useGame();
  const { headline, detail } = headlineOf(useGame());
  const { roleSeen, withheld, note } = gameNotes(table, you.seat);
  // Nobody should decide anything without knowing their side, so the envelope comes first.
  const sealed = !!secrets && !roleSeen;
  const claim = useOpenClaims().find(({ id }) => !sealed && !withheld.includes(id));
  const settling = useSettling(claim?.id);
  const heading = useFocusOn(prompt?.id);
  // The envelope that had the focus is gone by the time that its dialog closes.
  useEffect(() => {
    if (prompt && !showingRole && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  }, [showingRole]);

  const ballot = [prompt, ...optional].find((offer) => offer?.actions[0]?.type === "vote");
  const voting = !sealed && !table.paused && ballot;
  const idle = !sealed && !prompt && !voting;
  const { acting } = PHASE_LOOKS[board.phase];
  return (
    <section
      class={classes("desk paper", prompt && "my-turn", claim && "claiming")}
      aria-label={t("desk.label")}
      data-decision={prompt?.id}
    >
      <div class="desk-head">
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
        {detail && <p>{detail}</p>}
      </div>
      {voting && <Ballots key={board.round} prompt={ballot} />}
      {prompt && !sealed && !voting && <Decision key={prompt.id} prompt={prompt} picking={picking} />}
      <StalledActions />
      {sealed && (
        <button type="button" class="sealed-envelope" onClick={onShowRole}>
          <Envelope label={t("role.top_secret")} />
          <span>
            <b>{t("role.open")}</b> {t("role.open_hint")}
          </span>
        </button>
      )}
      {idle && !chatInSight && <RecentChat count={3} />}
      {idle && !table.paused && acting && (
        <Placard office={acting} label={t(`office.${acting}`)} class="desk-placard" />
      )}
      {!sealed && <Coach claiming={!!claim && aboutHand(claim)} />}
      {claim && (
        <ClaimSlip
          key={claim.id}
          prompt={claim}
          settling={settling}
          onWithhold={() => {
            cover();
            note({ withheld: [...withheld, claim.id] });
          }}
        />
      )}
    </section>
  );
}
