import { useLayoutEffect, useRef } from "preact/hooks";
import { Envelope, Placard } from "../art";
import { useGame } from "../table/context";
import { gameNotes } from "../table/notes";
import { Overheard } from "../talk/lines";
import { classes } from "../ui/classes";
import { t } from "../words/language";
import { Coach } from "./Coach";
import { aboutHand, ClaimSlip, useOpenClaims } from "./claims";
import { Ballots, Decision } from "./decisions";
import { useHeadline } from "./headline";
import type { Picking } from "./picking";
import { WaysOn } from "./WaysOn";

interface Props {
  picking: Picking | null;
  chatInSight: boolean;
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
export function Desk({ picking, chatInSight, onShowRole }: Props) {
  const { board, prompt, optional, table, you, secrets } = useGame();
  const { headline, detail } = useHeadline();
  const { roleSeen, withheld, note } = gameNotes(table, you.seat);
  const claim = useOpenClaims().find(({ id }) => !withheld.includes(id));
  const heading = useFocusOn(prompt?.id);

  const asked = table.paused ? null : prompt;
  const ballot = [prompt, ...optional].find((offer) => offer?.actions[0]?.type === "vote");
  const voting = !table.paused && ballot;
  const idle = !asked && !voting;
  const sealed = idle && !claim && secrets && !roleSeen;
  const acting = board.phase === "enact" ? "chancellor" : "president";
  return (
    <section
      class={classes("desk paper", asked && "my-turn", claim && "claiming")}
      aria-label={t("desk.label")}
      data-decision={asked?.id}
    >
      <div class="desk-head">
        <h2 ref={heading} tabIndex={-1}>
          {headline}
        </h2>
        {detail && <p>{detail}</p>}
      </div>
      {voting && <Ballots prompt={ballot} />}
      {asked && !voting && <Decision key={asked.id} prompt={asked} picking={picking} />}
      <WaysOn />
      {sealed && (
        <button type="button" class="sealed-envelope" onClick={onShowRole}>
          <Envelope label={t("role.top_secret")} />
          <span>
            <b>{t("role.open")}</b> {t("role.open_hint")}
          </span>
        </button>
      )}
      {idle && !sealed && !chatInSight && <Overheard count={3} />}
      {idle && !sealed && !table.paused && board.phase !== "election" && (
        <Placard office={acting} label={t(`office.${acting}`)} class="desk-placard" />
      )}
      <Coach claiming={!!claim && aboutHand(claim)} />
      {claim && (
        <ClaimSlip
          key={claim.id}
          prompt={claim}
          onWithhold={() => note({ withheld: [...withheld, claim.id] })}
        />
      )}
    </section>
  );
}
