import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { gameNotes } from "../../session/notes";
import { Envelope, RoleCard } from "../../shared/art";
import { Person, RoleTag } from "../../shared/board/pieces";
import type { Role, Secrets } from "../../shared/protocol";
import { ROLES } from "../../shared/protocol";
import { range } from "../../shared/range";
import { ALL_ROLES, roleCounts, zoneStart } from "../../shared/rules";
import { classes } from "../../shared/ui/classes";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";

const OPENING_DELAY_MS = 150;

/** Hitler first. */
const FASCIST_TEAM = ALL_ROLES.filter((role) => ROLES[role].party === "fascist").reverse();

/** The words for one role, in the room that the longest role's would take. */
function ForRole({ role, children }: { role: Role; children(role: Role): ComponentChildren }) {
  return (
    <div class="for-role">
      {ALL_ROLES.map((each) => (
        <div key={each} class={classes("stack", each !== role && "spacer")}>
          {children(each)}
        </div>
      ))}
    </div>
  );
}

/**
 * The only place in which a running game shows the role and the teammates. It has one size, shape and
 * colour for every role, so that it tells nothing from across a room.
 */
export function RoleDialog({
  secrets: { role, known_roles },
  onClose,
}: {
  secrets: Secrets;
  onClose(): void;
}) {
  const { table, you, rules } = useGame();
  const { roleSeen, note } = gameNotes(table, you.seat);
  const [firstLook] = useState(!roleSeen);
  const [open, setOpen] = useState(roleSeen);

  // Not after the paint: a quick glance could close the dialog before that, and leave it sealed.
  useLayoutEffect(() => {
    note({ roleSeen: true });
    const opening = setTimeout(() => setOpen(true), OPENING_DELAY_MS);
    // A phone that is put down and picked up again must not wake showing a role.
    document.addEventListener("visibilitychange", onClose);
    return () => {
      clearTimeout(opening);
      document.removeEventListener("visibilitychange", onClose);
    };
  }, []);

  const seatsOf = (wanted: Role) =>
    known_roles.flatMap((known, seat) => ((seat === you.seat ? role : known) === wanted ? [seat] : []));
  const team = FASCIST_TEAM.flatMap((known) =>
    range(roleCounts(rules)[known]).map((index) => ({ known, seat: seatsOf(known)[index] })),
  );
  const facts = {
    fascists: rules.fascists,
    knows: rules.hitler_knows_fascists ? "yes" : "no",
    zone: zoneStart(rules.hitler_zone),
  };
  return (
    <Dialog title={t("role.mine")} onClose={onClose}>
      <div class={classes("role-reveal", firstLook && "first-look")}>
        <Envelope label={t("role.top_secret")} class={open ? "open" : ""}>
          <RoleCard of={role} label={t(`role.${role}`)} />
        </Envelope>
        <ForRole role={role}>
          {(each) => (
            <>
              <h3>{t(`role.you_are.${each}`)}</h3>
              <p>{t(`role.goal.${each}`, facts)}</p>
            </>
          )}
        </ForRole>
      </div>
      <ForRole role={role}>{(each) => <p>{t(`role.knows.${each}`, facts)}</p>}</ForRole>
      <ul class="allies" aria-label={t("role.fascist_team")}>
        {team.map(({ seat, known }, index) => (
          <li key={index}>
            {seat === undefined ? (
              <span class="person">
                <span class="face">?</span> {t("role.unknown")}
              </span>
            ) : (
              <Person is={table.seats[seat]} />
            )}
            <RoleTag of={known} />
          </li>
        ))}
      </ul>
      <Button look="primary" onClick={onClose}>
        {t("role.hide")}
      </Button>
    </Dialog>
  );
}
