import { CloseUp, Emblem } from "../art";
import { type Party, ROLES, type Role, type Subject } from "../protocol";
import { SEEN_AS, tilesInWords } from "../words/events";
import { t } from "../words/language";
import type { Player } from "./scene";

/** A hand in miniature. The emblem, not the colour alone, tells the parties apart. */
export function Tiles({ of }: { of: Party[] }) {
  return (
    <span class="tiles" role="img" aria-label={tilesInWords(of)}>
      {of.map((party, index) => (
        <span key={index} class={`chip ${party}`}>
          <Emblem of={party} />
        </span>
      ))}
    </span>
  );
}

export function RoleTag({ of }: { of: Role }) {
  return (
    <span class={`role-tag ${ROLES[of].party} ${of}`}>
      <Emblem of={of} /> {t(`role.${of}`)}
    </span>
  );
}

export function Story({ about, saw }: { about: Subject; saw: Party[] }) {
  return SEEN_AS[about] === "membership" && saw[0] ? <RoleTag of={saw[0]} /> : <Tiles of={saw} />;
}

export function Face({ of }: { of: Player | undefined }) {
  return <span class="face">{of && <CloseUp index={of.portrait} />}</span>;
}

export function Person({ is }: { is: Player | undefined }) {
  return (
    <span class="person">
      <Face of={is} />
      <bdi>{is?.name}</bdi>
    </span>
  );
}
