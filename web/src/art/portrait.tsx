import { Bust, CITIZENS } from "./citizens";
import { Art, type ArtProps, At, Crop, Halftone, Rays } from "./draw";

export const PORTRAIT_COUNT = CITIZENS.length;

/** Covers a box of any shape, with the face in the middle. `index` wraps round; `close` suits a small circle. */
export function Portrait({ index, close, ...props }: ArtProps & { index: number; close?: boolean }) {
  const citizen = CITIZENS[index % PORTRAIT_COUNT] ?? CITIZENS[0];
  const [w, h] = close ? [92, 92] : [160, 84];
  return (
    <Art w={w} h={h} kind="portrait" fit="xMidYMid slice" {...props}>
      <Crop w={w} h={h}>
        <path d={`M0 0h${w}v${h}H0z`} fill={citizen.ground} />
        {!close && <Rays x={w / 2} y={50} ink="#fff" count={12} opacity={0.14} />}
        {!close && <Halftone y={h} w={w} ink="#211c1a22" step={4} rows={14} />}
        <At {...(close ? { x: -14, y: -8, scale: 1.2 } : { x: w / 2 - 50, y: -2 })}>
          <Bust citizen={citizen} />
        </At>
      </Crop>
    </Art>
  );
}
