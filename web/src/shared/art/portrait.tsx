import { render } from "preact";
import { useMemo } from "preact/hooks";
import { Bust } from "./bust";
import { CITIZENS } from "./citizens";
import { Art, At, Crop, Rays } from "./draw";

/** Covers a box of any shape, with the face in the middle. `index` wraps round. */
export function Portrait({ index }: { index: number }) {
  // A screen has dozens of these, and is drawn again on every frame from the server.
  return useMemo(() => draw(index), [index]);
}

const closeUps = new Map<number, string>();

/** For a small circle. It is an image, since a chat and a ledger hold hundreds, of thirty shapes each. */
export function CloseUp({ index }: { index: number }) {
  return <img class="art" alt="" src={closeUps.get(index) ?? drawCloseUp(index)} />;
}

function drawCloseUp(index: number): string {
  const sheet = document.createElement("div");
  render(draw(index, true), sheet);
  const svg = new XMLSerializer().serializeToString(sheet.firstChild as Node);
  const url = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  closeUps.set(index, url);
  return url;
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
