import { Art, type ArtProps, At, disc, Line } from "./draw";

/** In a box of 24: a solid shape, in which overlaps cut holes, and lines over it. */
type Glyph = readonly [solid: string, lines?: string];

const SPEAKER = "M2 8h4l7-5v18l-7-5H2z";

const MIC = "M8 5a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0z";
const GLYPHS = {
  investigate: [`${disc(10, 8, 2.3)}M6 14c1-4 7-4 8 0l-4 2z`, `${disc(10, 10, 7.5)}M16 16l6 6M17 16l5 5`],
  specialElection: [
    "M2 14h3v2h14v-2h3v9H2zM6 1h12v13H6zM12 3l-1.2 3.3H7.5l2.7 2.2-1 3.5 2.8-2 2.8 2-1-3.5 2.7-2.2h-3.3z",
  ],
  peek: [
    `M1 14h6v9H1zM9 14h6v9H9zM17 14h6v9h-6zM2 6.5q10-11 20 0-10 11-20 0z${disc(12, 6.5, 3.6)}${disc(12, 6.5, 1.7)}`,
  ],
  execution: [disc(12, 12, 2), `${disc(12, 12, 7.5)}M12 1.5v5M12 17.5v5M1.5 12h5M17.5 12h5`],
  showLoyalty: [`M1 5h14v14H1z${disc(8, 12, 3.5)}M18 6l6 6-6 6z`],
  peekAndDrop: ["M2 1h12v16H2zM8 5l-3 4 3 4 3-4zM17 8h4v8h3l-5 7-5-7h3z"],
  dagger: ["M23 1l-2 7-9 8-4-4 8-9zM5 10l9 9-2 2-3-3-5 5-3-3 5-5-3-3z"],
  veto: ["M8 1h8l7 7v8l-7 7H8l-7-7V8zM5 10v4h14v-4z"],
  hitlerZone: [
    "M12 6l3 .5L20.5 1l1 9 2 4-3 1v3l-4 1-2 4h-5l-2-4-4-1v-3l-3-1 2-4 1-9L9 6.5zM14 14l3.5-.5L19 10zM10 14l-5-4 1.5 3.5zM10 18l2 3 2-3z",
  ],
  liberalVictory: [
    "M12 5l1.5 4H18l-3.5 3 1.2 4.5L12 14l-3.7 2.5L9.5 12 6 9h4.5zM4 3q3 3-1 6 3 2 0 5 4 0 3 4 4 0 5 4C0 22-2 9 4 3zM20 3q-3 3 1 6-3 2 0 5-4 0-3 4-4 0-5 4C24 22 26 9 20 3z",
  ],
  fascistVictory: ["M1 1h22v4h-2v13l-2 5-2-5v-3h-3v3l-2 5-2-5v-3H7v3l-2 5-2-5V5H1zM7 5v7h3V5zM14 5v7h3V5z"],
  chaos: [
    "M12 0l2 7 7-5-3 8 6 2-6 3 3 7-7-4-3 6-2-7-7 3 4-7-6-4 7-1-2-6 5 4zM11 8v5.5h2.2V8zM11 14.5v2h2.2v-2z",
  ],
  shuffle: ["M18 2l6 5-6 5zM18 12l6 5-6 5z", "M2 7h3c6 0 5 10 11 10h2M2 17h3c6 0 5-10 11-10h2"],
  president: [
    "M11 0h2v3a7 7 0 0 1 6 7H5a7 7 0 0 1 6-7zM2 11h20v3h-2v6h3v3H1v-3h3v-6H2zM7 14v6h3v-6zM14 14v6h3v-6z",
  ],
  chancellor: ["M23 1C11 1 5 8 5 16l10-9-7 11q8 0 10-6l-3-1 5-2zM9 20h13v3H9z", "M2 22l5-7"],
  bot: [
    `M3 7h18v15H3z${disc(8.5, 12.5, 2)}${disc(15.5, 12.5, 2)}M8 17v2h8v-2z${disc(12, 2.5, 2)}M0 12h2v5H0zM22 12h2v5h-2z`,
    "M12 3v4",
  ],
  away: ["M10 2a10 10 0 1 0 12 12A9 9 0 0 1 10 2z"],
  dead: ["M5 19V9a7 7 0 0 1 14 0v10zM8 9v2h8V9zM9 13v2h6v-2zM2 20h20v3H2z"],
  termLimited: ["M7 21l5-6 5 6zM9 7h6l-3 4z", "M4 2h16M4 22h16M6 2c0 12 12 8 12 20M18 2C18 14 6 10 6 22"],
  notHitler: [
    "M6.5 5.5l4 3h3l4-3v7L12 19l-5.5-6.5zM8 11l1 2.5h2zM16 11l-3 2.5h2z",
    `${disc(12, 12, 10.7)}M4.5 19.5l15-15`,
  ],
  host: ["M2 5l6 5 4-8 4 8 6-5-2 12H4zM4 19h16v3H4z"],
  trusted: ["M12 1l10 3c0 10-3 15-10 19C5 19 2 14 2 4zM6.5 11.5l4.5 5L18 9l-2-2-5 5.5-2.5-3z"],
  suspect: [disc(12, 21, 2), "M6.5 8c0-7.5 11-7.5 11 0 0 4-5.5 3.5-5.5 8"],
  private: ["M3 10h18v13H3zM10.5 14v5h3v-5z", "M7.5 10V6.5a4.5 4.5 0 0 1 9 0V10"],
  eye: [`M0 12q12-16 24 0-12 16-24 0z${disc(12, 12, 5)}${disc(12, 12, 2.5)}`],
  conflict: ["M2 6.5h20v3.5H2zM2 14h20v3.5H2z", "M17 2 7 22"],
  chat: ["M2 3h20v14H12l-7 6v-6H2zM6 7v2h12V7zM6 11v2h8v-2z"],
  ledger: ["M3 1h18v22H3zM6 1v22h1.5V1zM10 6v2h8V6zM10 11v2h8v-2zM10 16v2h5v-2z"],
  deck: ["M3 7h12v16H3zM9 11l-3 4 3 4 3-4z", "M8 4V2h12v16h-2"],
  odds: ["M2 13h5v9H2zM9.5 2h5v20h-5zM17 8h5v14h-5z"],
  rules: ["M1 3q6-1 10 2v17q-4-3-10-2zM23 3q-6-1-10 2v17q4-3 10-2z"],
  menu: ["M2 4h20v3H2zM2 10.5h20v3H2zM2 17h20v3H2z"],
  close: ["", "M5 5l14 14M19 5 5 19"],
  plus: ["", "M12 4v16M4 12h16"],
  soundOn: [SPEAKER, "M16 9q2 3 0 6M19 5q5 7 0 14"],
  soundOff: [SPEAKER, "M16 9l6 6M22 9l-6 6"],
  mic: [MIC, "M4.5 11a7.5 7.5 0 0 0 15 0M12 19v3.5"],
  micOff: [MIC, "M4.5 11a7.5 7.5 0 0 0 15 0M12 19v3.5M3 2l18 20"],
  phone: ["M6 1h12v22H6zM8 4v14h8V4z"],
  pause: ["M5 3h5v18H5zM14 3h5v18h-5z"],
  timer: ["", `${disc(12, 14, 8.5)}M9 1.5h6M12 2v3M12 14l3-4`],
  link: ["", "M9 15l6-6M11 6l2-2a5 5 0 0 1 7 7l-2 2M13 18l-2 2a5 5 0 0 1-7-7l2-2"],
  language: ["", `${disc(12, 12, 10)}M2 12h20M12 2q-8 10 0 20 8-10 0-20`],
  earlier: ["", "M15 4l-8 8 8 8"],
  later: ["", "M9 4l8 8-8 8"],
  send: ["M2 3l21 9-21 9 2-7.5L14 12 4 10.5z"],
  envelope: ["M1 4h22v1.5L12 14 1 5.5zM1 8l11 8.5L23 8v12H1z"],
  check: ["M1 13l3-3 5 5L20 3l3 3L9 21z"],
  first: ["M2 4h3v16H2zM14 4v16l-9-8zM23 4v16l-9-8z"],
  previous: ["M4 4h3v16H4zM20 4v16L7 12z"],
  play: ["M5 2l17 10L5 22z"],
  next: ["M17 4h3v16h-3zM4 4v16l13-8z"],
  last: ["M19 4h3v16h-3zM10 4v16l9-8zM1 4v16l9-8z"],
} satisfies Record<string, Glyph>;

export type IconName = keyof typeof GLYPHS;

/** The icon inside another drawing, centred on (x, y). */
export function IconShape({
  name,
  x,
  y,
  size,
  ink,
}: {
  name: IconName;
  x: number;
  y: number;
  size: number;
  ink: string;
}) {
  const [solid, lines]: Glyph = GLYPHS[name];
  return (
    <At x={x - size / 2} y={y - size / 2} scale={size / 24}>
      <path d={solid} fill={ink} fill-rule="evenodd" />
      {lines && <Line d={lines} ink={ink} w={2.4} />}
    </At>
  );
}

/** Takes the size and colour of the text around it. */
export function Icon({ name, ...props }: ArtProps & { name: IconName }) {
  return (
    <Art w={24} h={24} kind="icon" {...props}>
      <IconShape name={name} x={12} y={12} size={24} ink="currentColor" />
    </Art>
  );
}
