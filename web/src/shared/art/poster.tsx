import { Bust } from "./bust";
import { CITIZENS } from "./citizens";
import { Art, type ArtProps, At, Crop, disc, Halftone, Line, Mirror, Rays } from "./draw";
import { EmblemShape, KEYHOLE } from "./emblems";
import { INK, MUSTARD, PAPER, PAPER_LIGHT, PARTY_INKS } from "./palette";
import { Parliament } from "./skyline";

const { liberal, fascist } = PARTY_INKS;

/** Citizen, x, y and scale, from the back of the crowd to the front. */
const CROWD = [
  [2, -16, 352, 1.05],
  [9, 312, 352, 1.05],
  [8, 92, 356, 1.05],
  [6, 202, 356, 1.05],
  [1, 14, 376, 1.3],
  [3, 256, 376, 1.3],
  [0, 128, 364, 1.44],
] as const;

/** A wolf looms behind the parliament while the citizens have their backs to it. */
export function Poster(props: ArtProps) {
  return (
    <Art w={400} h={500} fit="xMidYMin slice" {...props}>
      <Crop w={400} h={500}>
        <path d="M0 0h400v500H0z" fill={fascist.main} />
        <Rays x={200} y={128} ink={fascist.dark} count={22} opacity={0.45} />
        <path d={disc(200, 128, 118)} fill={MUSTARD} />
        <path d="M-20 390 14 232q6-22 30-30l96-34h120l96 34q24 8 30 30l34 158z" fill={INK} />
        <path d="M150 168h100l-50 110z" fill={fascist.dark} />
        <Mirror axis={200}>
          <Line d="M260 170l24 40-26 6 12 18-62 70" ink="#5c4f45" w={2} />
        </Mirror>
        <At x={100} y={14} scale={2}>
          <path d="M19 15h6l6 14-12 8zM81 15h-6l-6 14 12 8z" fill={fascist.main} />
          <path d="M20 42h60L62 86H38z" fill={PAPER_LIGHT} />
          <EmblemShape of="hitler" x={50} y={50} size={100} ink={INK} />
          <path d="M66 48h2.5v8H66zM31.5 48H34v8h-2.5z" fill={INK} />
        </At>
        <At x={50} y={238} scale={1.5}>
          <Parliament ink={PAPER} light={liberal.dark} />
        </At>
        <Mirror axis={200}>
          <path d="M400 222l-46 18 12 48 34-6z" fill="#362e2a" />
          <path d="M358 238l-12 5 12 47 12-3z" fill={PAPER} />
          <path
            d="M347 246l-42-6-34 12-20 30 27-20 24-3-25 17-9 32 18-25 24-11-16 22-1 32 11-27 19-17-5 22 7 27 4-26 12-13 15-7z"
            fill={fascist.main}
            stroke={INK}
            stroke-width="2"
          />
        </Mirror>
        <path d="M0 384h400v116H0z" fill={liberal.main} />
        <Halftone y={460} w={400} ink={liberal.dark} rows={18} step={8} />
        <path d="M0 450h400v50H0z" fill={INK} />
        {CROWD.map(([index, x, y, scale]) => (
          <At key={index} x={x} y={y} scale={scale}>
            <path d="M8 99h84l4 44H4z" fill={CITIZENS[index]?.coat} />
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
