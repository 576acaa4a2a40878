import { Emblem } from "../art";
import { ROLES, type Role } from "../protocol";
import { percent, t } from "../words/language";
import { Person } from "./pieces";
import type { Player } from "./scene";

const WIDTH = 100;
const HEIGHT = 26;

interface Props {
  suspicion: number[][];
  players: Player[];
  roles: (Role | null)[];
  round: number;
}

/** A small chart for each player, since ten lines on one pair of axes cannot be told apart. */
export function SuspicionChart({ suspicion, players, roles, round }: Props) {
  if (!suspicion.length) return null;
  const now = Math.min(round, suspicion.length) - 1;
  const x = (index: number) => (WIDTH * index) / Math.max(1, suspicion.length - 1);
  return (
    <figure class="suspicion">
      <figcaption class="hint">{t("replay.suspicion_hint")}</figcaption>
      {players.map((player, seat) => {
        const chances = suspicion.map((row) => row[seat] ?? 0);
        const line = chances.map((chance, index) => `${x(index)},${HEIGHT * (1 - chance)}`).join(" ");
        const role = roles[seat];
        return (
          <div key={seat} class={`suspicion-row ${role ? ROLES[role].party : ""}`}>
            <Person is={player} />
            <span>{role && <Emblem of={role} />}</span>
            <svg
              viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
              preserveAspectRatio="none"
              role="img"
              aria-label={chances.map(percent).join(", ")}
            >
              <polygon points={`0,${HEIGHT} ${line} ${WIDTH},${HEIGHT}`} />
              <polyline points={line} />
              <path d={`M${x(now)} 0v${HEIGHT}`} />
            </svg>
            <b>{percent(chances[now] ?? 0)}</b>
          </div>
        );
      })}
    </figure>
  );
}
