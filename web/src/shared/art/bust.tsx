// Head and shoulders, in a box of 100 with the eyes at y = 47.
import type { ComponentChildren } from "preact";
import { disc, Line, Mirror } from "./draw";
import { INK, PAPER_LIGHT as WHITE } from "./palette";

/** Lit and shaded. */
const SKINS = {
  fair: ["#f8d8b8", "#e8b58f"],
  rosy: ["#f2c09c", "#dc9b76"],
  olive: ["#dfac78", "#c48b58"],
  brown: ["#b87a4c", "#9a5e37"],
  dark: ["#8f5a3a", "#734329"],
} as const;

/** Right halves. */
const JAWS = {
  oval: "M49.8 22C62 22 68 30 68 42v7c0 13-9 23-18.2 23z",
  heart: "M49.8 22C62 22 68 30 68 42v5c0 12-11 24-18.2 24z",
  square: "M49.8 22C62 22 68 30 68 42v17l-9 13h-9.2z",
  round: "M49.8 21C62 21 69 30 69 42c6 18-4 31-19.2 31z",
  long: "M49.8 20C61 20 67 28 67 42v9c-1 14-8 24-17.2 24z",
};

const BROWS = {
  arched: "M54 41q5-4 10 0",
  level: "M54 42l10-.5",
  raised: "M54 40q6-2 10 2",
};

export interface Citizen {
  ground: string;
  skin: keyof typeof SKINS;
  jaw: keyof typeof JAWS;
  brows: keyof typeof BROWS;
  coat: string;
  /** The colour of lipstick, if worn. */
  lips?: string;
  behind?: () => ComponentChildren;
  collar: () => ComponentChildren;
  /** Hair, hat, glasses and whiskers. */
  front: () => ComponentChildren;
}

/** Head and shoulders, without a ground. */
export function Bust({ citizen }: { citizen: Citizen }) {
  const { skin, jaw, brows, coat, lips, behind, collar, front } = citizen;
  const [lit, shaded] = SKINS[skin];
  return (
    <>
      {behind?.()}
      <path d="M8 100l4-11q2-4 9-7l19-7h20l19 7q7 3 9 7l4 11z" fill={coat} />
      <path d="M60 75l19 7q7 3 9 7l4 11H70z" opacity=".14" />
      <path
        d={`M42 62h16q-1 11 3 14-11 16-22 0 4-3 3-14z${disc(31.5, 50, 4)}${disc(68.5, 50, 4)}`}
        fill={shaded}
      />
      {collar()}
      <Mirror>
        <path d={JAWS[jaw]} fill={lit} />
      </Mirror>
      <path d={JAWS[jaw]} fill={shaded} opacity=".55" />
      <path d="M50 44l4.5 12-4.5 2-3-1.5 3-.5z" fill={shaded} />
      <Line d="M47 56.5q3 2 6.5-.3" ink="#4a24104d" w={1.1} />
      <Mirror>
        <path d={disc(61.5, 56, 3.8)} fill="#d9503c" opacity=".2" />
        <path d="M54.5 47.5q4.5-4.5 9 0-4.5 4-9 0z" fill={WHITE} />
        <path d={disc(58.7, 47.2, 2.1)} fill={INK} />
        <Line d={`M54.5 47.3q4.5-4.2 9 0${lips ? "l1.5-1.5" : ""}`} w={1.2} />
        <Line d={BROWS[brows]} w={lips ? 1.1 : 2} />
      </Mirror>
      {lips ? (
        <path d="M44 62.5q4-3.5 6-1.5 2-2 6 1.5-6 7-12 0z" fill={lips} />
      ) : (
        <Line d="M44.5 63q5.5 3.5 11 0" ink="#55281a" />
      )}
      {front()}
    </>
  );
}
