import { useMemo } from "preact/hooks";
import { Bust } from "./bust";
import { CITIZENS } from "./citizens";
import { Art, At, Crop, Rays } from "./draw";

/** Covers a box of any shape, with the face in the middle. `index` wraps round; `close` suits a small circle. */
export function Portrait({ index, close }: { index: number; close?: boolean }) {
  // A screen has dozens of these, and is drawn again on every frame from the server.
  return useMemo(() => draw(index, close), [index, close]);
}

function draw(index: number, close = false) {
  const citizen = CITIZENS[index % CITIZENS.length] ?? CITIZENS[0];
  const [w, h] = close ? [92, 92] : [160, 84];
  return (
    <Art w={w} h={h} kind="portrait" fit="xMidYMid slice">
      <Crop w={w} h={h}>
        <path d={`M0 0h${w}v${h}H0z`} fill={citizen.ground} />
        {!close && <Rays x={w / 2} y={50} ink="#fff" count={12} opacity={0.14} />}
        <At {...(close ? { x: -14, y: -8, scale: 1.2 } : { x: w / 2 - 50, y: -2 })}>
          <Bust citizen={citizen} />
        </At>
      </Crop>
    </Art>
  );
}
