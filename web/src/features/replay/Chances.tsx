import type { Review } from "../../shared/protocol";
import { percent, t } from "../../shared/words/language";

const [WIDTH, HEIGHT] = [300, 80];

export function Chances({ review: { moves, won } }: { review: Review }) {
  const chances = [...moves.map(({ grade }) => grade.chance), ...(won === null ? [] : [Number(won)])];
  const x = (at: number) => (WIDTH * at) / Math.max(1, chances.length - 1);
  const y = (chance: number) => HEIGHT * (1 - chance);
  return (
    <figure class="chances">
      <svg
        viewBox={`-6 -6 ${WIDTH + 12} ${HEIGHT + 12}`}
        role="img"
        aria-label={chances.map(percent).join(", ")}
      >
        <path d={`M0 ${HEIGHT / 2}h${WIDTH}`} />
        <polyline points={chances.map((chance, at) => `${x(at)},${y(chance)}`).join(" ")} />
        {moves.map(
          ({ grade }, at) =>
            grade.verdict !== "fine" && (
              <circle key={at} class={grade.verdict} cx={x(at)} cy={y(grade.chance)} r={4.5} />
            ),
        )}
      </svg>
      <figcaption class="hint">{t("review.chart")}</figcaption>
    </figure>
  );
}
