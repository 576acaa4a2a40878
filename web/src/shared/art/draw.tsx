// The few strokes that every drawing is made of.
import type { ComponentChildren } from "preact";
import { INK } from "./palette";

export interface ArtProps {
  class?: string;
}

interface Parent {
  children: ComponentChildren;
}

interface ArtBoxProps extends ArtProps, Parent {
  w: number;
  h: number;
  kind?: string;
  fit?: string;
}

export function Art({ w, h, kind = "", fit, class: name = "", children }: ArtBoxProps) {
  return (
    <svg class={`art ${kind} ${name}`} viewBox={`0 0 ${w} ${h}`} preserveAspectRatio={fit} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Crops to a rectangle. Unlike a clip path it needs no id, so a drawing can repeat on a page. */
export function Crop({
  x = 0,
  y = 0,
  w,
  h,
  children,
}: Parent & { x?: number; y?: number; w: number; h: number }) {
  return (
    <svg x={x} y={y} width={w} height={h} viewBox={`${x} ${y} ${w} ${h}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function At({
  x = 0,
  y = 0,
  scale = 1,
  turn = 0,
  children,
}: Parent & Partial<Record<"x" | "y" | "scale" | "turn", number>>) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

/** Draws its children and their reflection in the line x = `axis`. */
export function Mirror({ axis = 50, children }: Parent & { axis?: number }) {
  return (
    <>
      <g>{children}</g>
      <g transform={`matrix(-1 0 0 1 ${2 * axis} 0)`}>{children}</g>
    </>
  );
}

export function Line({
  d,
  ink = INK,
  w = 1.4,
  dash,
}: {
  d: string;
  ink?: string;
  w?: number;
  dash?: string;
}) {
  return (
    <path
      d={d}
      fill="none"
      stroke={ink}
      stroke-width={w}
      stroke-dasharray={dash}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}

/** Path data for a circle. */
export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export function Rays({
  x,
  y,
  ink,
  count = 16,
  opacity,
}: {
  x: number;
  y: number;
  ink: string;
  count?: number;
  opacity?: number;
}) {
  const edge = (step: number) => {
    const angle = ((step - 0.5) * Math.PI) / count;
    return `${Math.round(x + 900 * Math.sin(angle))} ${Math.round(y - 900 * Math.cos(angle))}`;
  };
  const wedges = Array.from({ length: count }, (_, i) => `M${x} ${y}L${edge(2 * i)} ${edge(2 * i + 1)}z`);
  return <path d={wedges.join("")} fill={ink} opacity={opacity} />;
}

/** Rows of dots that shrink as they rise from `y`. */
export function Halftone({
  y,
  w,
  ink,
  rows = 8,
  step = 6,
}: {
  y: number;
  w: number;
  ink: string;
  rows?: number;
  step?: number;
}) {
  return (
    <g>
      {Array.from({ length: rows }, (_, row) => (
        <Line
          key={row}
          d={`M${((row % 2) * step) / 2} ${y - (row * step) / 2}h${w + step}`}
          ink={ink}
          w={0.75 * step * (1 - row / rows)}
          dash={`0 ${step}`}
        />
      ))}
    </g>
  );
}

const CAPITAL_WIDTH = 0.54;

/** Centred capitals that shrink to fit `w`, since a word's length depends on the language. */
export function Label({
  text,
  x,
  y,
  w,
  size,
  ink,
}: {
  text?: string;
  x: number;
  y: number;
  w: number;
  size: number;
  ink: string;
}) {
  if (!text) return null;
  const fitted = Math.min(size, w / (CAPITAL_WIDTH * text.length));
  return (
    <text
      x={x}
      y={y + 0.31 * fitted}
      font-size={fitted}
      letter-spacing={0.02 * fitted}
      text-anchor="middle"
      fill={ink}
    >
      {text.toUpperCase()}
    </text>
  );
}
