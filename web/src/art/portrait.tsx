import { Bust, CITIZENS } from "./citizens";
import { Art, type ArtProps, At, Crop, Halftone, Rays } from "./draw";

export const PORTRAIT_COUNT = CITIZENS.length;

/** A square that also crops well to a circle or an arch. `index` wraps round; `close` suits 48 px and less. */
export function Portrait({ index, close, ...props }: ArtProps & { index: number; close?: boolean }) {
  const citizen = CITIZENS[index % PORTRAIT_COUNT] ?? CITIZENS[0];
  return (
    <Art w={92} h={92} {...props}>
      <Crop w={92} h={92}>
        <path d="M0 0h92v92H0z" fill={citizen.ground} />
        <Rays x={46} y={50} ink="#fff" count={12} opacity={0.14} />
        <Halftone y={88} w={92} ink="#211c1a22" step={4} rows={14} />
        <At {...(close ? { x: -14, y: -8, scale: 1.2 } : { x: -4 })}>
          <Bust citizen={citizen} />
        </At>
      </Crop>
    </Art>
  );
}
