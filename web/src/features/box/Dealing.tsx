import { useEffect, useState } from "preact/hooks";
import { RoleCard } from "../../shared/art";
import { Person, RoleTag } from "../../shared/board/pieces";
import { SECRET_LOOK_MS } from "../../shared/durations";
import { ROLES, type Role } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";
import { useBox } from "./useBox";

function shuffled(cards: Role[]): Role[] {
  const keys = crypto.getRandomValues(new Uint32Array(cards.length));
  return cards
    .map((role, at) => ({ role, key: keys[at] ?? 0 }))
    .sort((a, b) => a.key - b.key)
    .map(({ role }) => role);
}

const shownAs = (looks: Role[]): Role[] =>
  looks.length > 1 && looks.every((role) => ROLES[role].party === "fascist") ? ["fascist"] : looks;

function Card({ seat, roles, onDone }: { seat: number; roles: Role[]; onDone(): void }) {
  const { box, scene } = useBox();
  const [waiting, setWaiting] = useState(true);
  useEffect(() => {
    const timer = setTimeout(setWaiting, SECRET_LOOK_MS, false);
    return () => clearTimeout(timer);
  }, []);
  const role = roles[seat];
  if (!role) return null;
  const seen = roles.flatMap((other, at) => {
    const looks = box.sights.find((sight) => sight.viewer === role && sight.other === other)?.roles ?? [];
    return at === seat || looks.includes("liberal") ? [] : { at, looks: shownAs(looks) };
  });
  return (
    <>
      <div class="dealt">
        <RoleCard of={role} label={t(`role.${role}`)} />
        <div class="stack">
          <h3>{t(`role.you_are.${role}`)}</h3>
          <p>{t("box.party", { party: t(`role.${ROLES[role].party}`) })}</p>
          {ROLES[role].dealt_if && <p class="hint">{t(`variant.${ROLES[role].dealt_if}`)}</p>}
          <ul class="stack">
            {seen.map(({ at, looks }) => (
              <li key={at}>
                <Person is={scene.players[at]} />{" "}
                {looks.map((look) => (
                  <RoleTag key={look} of={look} />
                ))}
              </li>
            ))}
          </ul>
        </div>
      </div>
      <Button look="primary" disabled={waiting} onClick={onDone}>
        {t("role.hide")}
      </Button>
    </>
  );
}

function Round({ onClose }: { onClose(): void }) {
  const { box, name } = useBox();
  const [roles] = useState(() => shuffled(box.cards));
  const [seat, setSeat] = useState(0);
  const [looking, setLooking] = useState(false);
  useEffect(() => {
    const cover = () => setLooking(false);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, []);
  function pass() {
    setLooking(false);
    if (seat + 1 < roles.length) setSeat(seat + 1);
    else onClose();
  }
  return (
    <Dialog title={t("box.deal")} onClose={onClose}>
      {looking ? (
        <Card seat={seat} roles={roles} onDone={pass} />
      ) : (
        <>
          <h3>{t("phone.pass", { name: name(seat) })}</h3>
          <p>{t("box.deal_hint")}</p>
          <Button look="primary" onClick={() => setLooking(true)}>
            {t("phone.i_am", { name: name(seat) })}
          </Button>
        </>
      )}
    </Dialog>
  );
}

/** Deals the roles on this device. They are sent nowhere, and are forgotten once the last is put away. */
export function Dealing() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="small" icon="envelope" onClick={() => setOpen(true)}>
        {t("box.deal")}
      </Button>
      {open && <Round onClose={() => setOpen(false)} />}
    </>
  );
}
