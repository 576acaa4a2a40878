import { Art, type ArtProps, At, Crop, Label, Line, Rays } from "./draw";
import { EmblemShape, KEYHOLE } from "./emblems";
import { IconShape } from "./icons";
import { INK, MUSTARD, PAPER, PAPER_DARK, PAPER_LIGHT, PARTY_INKS, type Party } from "./palette";

function Back() {
  return (
    <>
      <rect width="100" height="140" rx="7" fill={PAPER_DARK} />
      <rect x="4" y="4" width="92" height="132" rx="4" fill={INK} />
      <Crop x={11} y={11} w={78} h={118}>
        <Rays x={50} y={70} ink={MUSTARD} count={20} opacity={0.3} />
      </Crop>
      <Line d="M11 11h78v118H11z" ink={MUSTARD} />
      <path d="M50 30l32 40-32 40-32-40z" fill={MUSTARD} stroke={INK} stroke-width="4" />
      <At x={30} y={49} scale={0.4}>
        <path d={KEYHOLE} fill={INK} />
      </At>
    </>
  );
}

/** An arch for the Liberals, a shield with a point for the Fascists. */
const FIELDS = {
  liberal: "M8 50a42 42 0 0 1 84 0v82H8z",
  fascist: "M8 8h84v104l-42 21-42-21z",
};

function Face({ party, label }: { party: Party; label?: string }) {
  const { main, dark } = PARTY_INKS[party];
  const top = party === "liberal" ? 6 : -6;
  return (
    <>
      {/* The pale edge sets a tile off from its own board. */}
      <rect
        x="1.5"
        y="1.5"
        width="97"
        height="137"
        rx="7"
        fill={main}
        stroke={PAPER_LIGHT}
        stroke-width="3"
      />
      <Crop x={3} y={8} w={94} h={124}>
        <Rays x={50} y={66} ink={dark} opacity={0.25} />
      </Crop>
      <Line d={FIELDS[party]} ink={PAPER} w={2.5} />
      <EmblemShape of={party} x={52} y={(label ? 61 : 72) + top} size={label ? 64 : 72} ink={dark} />
      <EmblemShape of={party} x={50} y={(label ? 59 : 70) + top} size={label ? 64 : 72} ink={PAPER_LIGHT} />
      <Label text={label} x={50} y={108 + 1.5 * top} w={72} size={17} ink={PAPER_LIGHT} />
    </>
  );
}

/** Leave `label` out below about 60 px. */
export function PolicyTile({ face, label, ...props }: ArtProps & { face: Party | "back"; label?: string }) {
  return (
    <Art w={100} h={140} {...props}>
      {face === "back" ? <Back /> : <Face party={face} label={label} />}
    </Art>
  );
}

const TILES_PER_LAYER = 4;

/** A neat stack to draw from or an untidy one of discards, which grows with `count`. */
export function Pile({ kind, count, ...props }: ArtProps & { kind: "draw" | "discard"; count: number }) {
  const layers = Math.min(4, Math.ceil(count / TILES_PER_LAYER));
  return (
    <Art w={124} h={160} {...props}>
      <Line d="M14 14h96v136H14z" ink="currentColor" w={3} dash="6 9" />
      <IconShape name={kind === "draw" ? "deck" : "close"} x={62} y={82} size={44} ink="currentColor" />
      {[-7, 6, -3, 8].slice(0, layers).map((turn, i) => (
        <g
          key={turn}
          transform={
            kind === "draw"
              ? `translate(${12 - 3 * i} ${12 - 4 * i})`
              : `translate(12 10) rotate(${turn} 50 70)`
          }
        >
          <rect x="1" y="2" width="101" height="141" rx="7" fill={INK} />
          <Back />
        </g>
      ))}
    </Art>
  );
}
