import { Bust, CITIZENS } from "./citizens";
import { Art, type ArtProps, At, Crop, disc, Halftone, Line, Rays } from "./draw";
import { EmblemShape, KEYHOLE } from "./emblems";
import { INK, MUSTARD, PAPER, PAPER_LIGHT, PARTY_INKS } from "./palette";
import { Parliament } from "./skyline";

const { liberal, fascist } = PARTY_INKS;

/** Citizen, x, y and scale, from the back of the crowd to the front. */
const CROWD = [
  [2, -22, 352, 1.05],
  [9, 316, 352, 1.05],
  [8, 92, 356, 1.05],
  [6, 202, 356, 1.05],
  [1, 14, 376, 1.3],
  [3, 256, 376, 1.3],
  [0, 128, 364, 1.44],
] as const;

/** A wolf looms behind the parliament while the citizens look the other way. */
export function Poster(props: ArtProps) {
  return (
    <Art w={400} h={500} {...props}>
      <Crop w={400} h={500}>
        <path d="M0 0h400v500H0z" fill={fascist.main} />
        <Rays x={200} y={150} ink={fascist.dark} count={22} opacity={0.45} />
        <path d={disc(200, 150, 136)} fill={MUSTARD} />
        <path d="M-10 380l34-128 108-58h136l108 58 34 128z" fill={INK} />
        <path d="M130 104h140v48H130z" fill={PAPER_LIGHT} />
        <path d="M164 152h72l-10 66h-52z" fill={fascist.main} />
        <EmblemShape of="hitler" x={200} y={132} size={216} ink={INK} />
        <Line d="M124 188l33 6 19 43 24 11 24-11 19-43 33-6" ink={fascist.main} w={2.5} />
        <path d="M60 380-20 60l-30 110zM340 380l80-320 30 110z" fill={PAPER} opacity=".3" />
        <At x={40} y={228} scale={1.6}>
          <Parliament ink={PAPER} light={liberal.dark} />
        </At>
        <path d="M0 384h400v116H0z" fill={liberal.main} />
        <Halftone y={460} w={400} ink={liberal.dark} rows={18} step={8} />
        <path d="M0 450h400v50H0z" fill={liberal.dark} />
        {CROWD.map(([index, x, y, scale]) => (
          <At key={index} x={x} y={y} scale={scale}>
            <Bust citizen={CITIZENS[index] ?? CITIZENS[0]} />
          </At>
        ))}
      </Crop>
    </Art>
  );
}

/** The game's name, which no language translates. "Secret" takes the colour of the text around it. */
export function Logo(props: ArtProps) {
  return (
    <Art w={300} h={150} {...props}>
      <g transform="translate(0 22) skewY(-4)">
        <text x="56" y="44" font-size="60" textLength="236" fill="currentColor">
          SECRET
        </text>
        <path d={disc(27, 25, 22)} fill={MUSTARD} />
        <At x={10} y={8} scale={0.34}>
          <path d={KEYHOLE} fill={INK} />
        </At>
        <path d="M10 59h288v68H10z" fill={liberal.main} />
        <path d="M4 53h288v68H4z" fill={fascist.main} />
        <text x="18" y="113" font-size="84" textLength="260" fill={PAPER_LIGHT}>
          HITLER
        </text>
      </g>
    </Art>
  );
}
