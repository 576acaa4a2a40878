import { useEffect, useState } from "preact/hooks";
import { Envelope, RoleCard } from "../art";
import { Person, RoleTag } from "../board/pieces";
import { SLOTS } from "../board/scene";
import type { Secrets } from "../protocol";
import { useGame } from "../table/context";
import { gameNotes } from "../table/notes";
import { classes } from "../ui/classes";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words/language";

const OPENING_DELAY_MS = 150;

/** The only place in which a running game shows the role and the teammates. */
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

  useEffect(() => {
    note({ roleSeen: true });
    const opening = setTimeout(() => setOpen(true), OPENING_DELAY_MS);
    // A phone that is put down and picked up again must not wake showing a role.
    document.addEventListener("visibilitychange", onClose);
    return () => {
      clearTimeout(opening);
      document.removeEventListener("visibilitychange", onClose);
    };
  }, []);

  const allies = known_roles.flatMap((known, seat) =>
    known && known !== "liberal" && seat !== you.seat ? [{ seat, known }] : [],
  );
  const facts = {
    fascists: rules.fascists,
    knows: rules.hitler_knows_fascists ? "yes" : "no",
    zone: rules.hitler_zone >= SLOTS.fascist ? "never" : rules.hitler_zone,
  };
  return (
    <Dialog title={t("role.mine")} onClose={onClose}>
      <div class={classes("role-reveal", firstLook && "first-look")}>
        <Envelope label={t("role.top_secret")} class={open ? "open" : ""}>
          <RoleCard of={role} label={t(`role.${role}`)} />
        </Envelope>
        <div class="stack">
          <h3>{t(`role.you_are.${role}`)}</h3>
          <p>{t(`role.goal.${role}`, facts)}</p>
        </div>
      </div>
      <p>{t(`role.knows.${role}`, facts)}</p>
      {allies.length > 0 && (
        <ul class="allies" aria-label={t("role.allies")}>
          {allies.map(({ seat, known }) => (
            <li key={seat}>
              <Person is={table.seats[seat]} /> <RoleTag of={known} />
            </li>
          ))}
        </ul>
      )}
      <Button look="primary" onClick={onClose}>
        {t("role.hide")}
      </Button>
    </Dialog>
  );
}
