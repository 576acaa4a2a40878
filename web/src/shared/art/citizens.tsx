// Twelve citizens. None wears a party's colours.
import type { Citizen } from "./bust";
import { disc, Line, Mirror } from "./draw";
import { INK, MUSTARD, PAPER_LIGHT as WHITE } from "./palette";

const SILVER = "#e9e4da";
const CHESTNUT = "#5d3520";
const COPPER = "#b05a22";
const PLUM = "#5e3350";
const FOREST = "#37513a";
const SLATE = "#45434a";
const ROUGE = "#a12c38";

const suit = (tie: string, knot = "M47 80h6l-1 4 3 16H45l3-16z") => (
  <>
    <path d="M40 73l10 6 10-6 2 5-8 22h-8l-8-22z" fill={WHITE} />
    <path d={knot} fill={tie} />
    <Mirror>
      <path d="M61 74l9 10-5 2 3 4-10 10h-5z" opacity=".3" />
    </Mirror>
  </>
);
const BOW_TIE = "M40 77l10 4 10-4v11l-10-4-10 4z";
const pearls = () => <Line d="M39 79q11 16 22 0" ink={WHITE} w={3.4} dash="0 3.8" />;
const spectacles = (ink: string) => (
  <Mirror>
    <Line d={`${disc(59, 47.5, 6.5)}M50 46l2.5.5M66 46l3-1`} ink={ink} w={1.8} />
  </Mirror>
);

export const CITIZENS: readonly [Citizen, ...Citizen[]] = [
  // The reporter, in a fedora.
  {
    ground: MUSTARD,
    skin: "rosy",
    jaw: "square",
    brows: "level",
    coat: SLATE,
    collar: () => suit(FOREST),
    front: () => (
      <>
        <path d="M31 34h38v13h-3l-2-9H36l-2 9h-3z" fill={CHESTNUT} />
        <path d="M30 32l4-20q7-5 15-1 8-5 15-2l6 20z" fill={SLATE} />
        <path d="M59 13l8 1-2 12-8-1z" fill={WHITE} />
        <path d="M31 25l37-4 2 8-40 4z" fill={INK} />
        <path d="M14 36q34-9 72-10c-6 13-52 15-72 10z" fill="#34323a" />
      </>
    ),
  },
  // The typist, in a cloche.
  {
    ground: "#a9bd94",
    skin: "fair",
    jaw: "heart",
    brows: "arched",
    coat: PLUM,
    lips: ROUGE,
    behind: () => <path d="M28 38h44c6 16 2 26-10 27H38c-12-1-16-11-10-27z" fill={INK} />,
    collar: pearls,
    front: () => (
      <>
        <path d="M27 38C23 3 76 2 73 36l6 11c-14-12-40-13-58 0z" fill={PLUM} />
        <path d="M27 30q23-10 46-2v6q-23-8-46 2z" fill={WHITE} />
        <path d={disc(68, 30, 6)} fill={MUSTARD} />
        <path d={disc(68, 30, 2)} fill={PLUM} />
      </>
    ),
  },
  // The professor.
  {
    ground: "#7d5a78",
    skin: "rosy",
    jaw: "long",
    brows: "raised",
    coat: "#4b3626",
    behind: () => (
      <Mirror>
        <path d="M60 26q12-7 14 2 9 1 5 9 5 8-4 11l-9 2z" fill={SILVER} />
      </Mirror>
    ),
    collar: () => suit(INK),
    front: () => (
      <>
        <path d="M33 52q4 8 10 6h14q6 2 10-6c3 18-7 30-17 37-10-7-20-19-17-37z" fill={SILVER} />
        <Line d="M38 64q7 1 12-4 5 5 12 4M46 71l1 9M54 71l-1 9" ink="#b5ab9c" />
        <Line d="M47 66h6" />
        <Line d="M42 30q8-2 16 0M40 34q10-2 20 0" ink="#c98763" w={1} />
        {spectacles(INK)}
      </>
    ),
  },
  // The singer, with a gardenia.
  {
    ground: "#e5a9a0",
    skin: "dark",
    jaw: "oval",
    brows: "arched",
    coat: MUSTARD,
    lips: "#58121e",
    behind: () => (
      <path d={disc(50, 36, 24) + disc(29, 44, 8) + disc(71, 44, 8) + disc(42, 17, 10)} fill={INK} />
    ),
    collar: () => <Line d="M38 78q12 20 24 0" w={3} />,
    front: () => (
      <>
        <path d="M31 46C24 12 76 12 69 46q-2-9-8-9 0-8-9-6-6-5-10 2-9 1-11 13z" fill={INK} />
        <Line d="M35 22q5-8 13-5M39 26q5-6 12-3" ink="#6b5f66" />
        <Line d={disc(70, 26, 5.5)} ink={WHITE} w={9} dash="0 6.9" />
        <path d={disc(70, 26, 3)} fill={MUSTARD} />
        <Line d={disc(30.5, 59, 4) + disc(69.5, 59, 4)} ink={MUSTARD} w={2} />
      </>
    ),
  },
  // The docker, in a flat cap.
  {
    ground: "#d9c9a3",
    skin: "brown",
    jaw: "square",
    brows: "level",
    coat: FOREST,
    collar: () => (
      <>
        <path d="M38 71q12 7 24 0l2 11q-14 7-28 0z" fill={WHITE} />
        <Line d="M41 76v6M47 77v7M53 77v7M59 76v6" ink="#bba67e" w={1} />
        <Line d="M29 83v17M71 83v17" ink={CHESTNUT} w={5} />
      </>
    ),
    front: () => (
      <>
        <path d="M32 54l8 6q10-4 20 0l8-6v5l-9 13H41l-9-13z" opacity=".2" />
        <path d="M31 34h38v15h-3l-2-11H36l-2 11h-3z" fill={INK} />
        <path d="M29 37C8 25 38 11 58 14c24 3 26 16 12 22z" fill="#7a6a52" />
        <Line d="M53 15Q38 19 33 30M53 15l-2 13M53 15q14 4 17 13" ink="#574a38" w={1} />
        <path d="M28 38q22-16 45-1-22 3-45 1z" fill="#40352a" />
      </>
    ),
  },
  // The pilot.
  {
    ground: "#8e9fb8",
    skin: "olive",
    jaw: "heart",
    brows: "level",
    coat: CHESTNUT,
    lips: ROUGE,
    collar: () => <path d="M37 72q13 7 26 0 13-1 25-10l-1 7 7 3q-14 10-30 9-14 8-28 0z" fill={WHITE} />,
    front: () => (
      <>
        <path
          d="M27 44C22 4 78 4 73 44q2 18-10 27 5-14 3-29-16-13-32 0-2 15 3 29-12-9-10-27z"
          fill="#754526"
        />
        <Line d="M29 30q21-7 42 0" w={4} />
        <path
          d={disc(40.5, 27, 7.5) + disc(59.5, 27, 7.5)}
          fill="#dfe8e4"
          stroke={MUSTARD}
          stroke-width="3"
        />
        <Line d="M37 29l5-5M56 29l5-5" ink="#8e9fb8" w={2} />
      </>
    ),
  },
  // The banker, in a top hat.
  {
    ground: "#c9b6d0",
    skin: "fair",
    jaw: "round",
    brows: "raised",
    coat: INK,
    collar: () => suit(PLUM, BOW_TIE),
    front: () => (
      <>
        <Mirror>
          <path d="M65 33h6l1 16-6-4z" fill="#9c958b" />
          <path d="M49.8 57c8-4 11 5 19-3 0 11-14 11-19 7z" fill="#7d756b" />
        </Mirror>
        <path d="M30 5q20-4 40 0l-3 25q9 0 14-4c-2 14-60 14-62 0q5 4 14 4z" fill={INK} />
        <path d="M32 22q18 3 36 0l-1 6q-17 3-34 0z" fill={PLUM} />
        <Line d="M37 8l1 11" ink="#6b5f66" w={2} />
        <Line d={`${disc(59, 47.5, 6)}M65 49q10 18 3 34`} ink="#8a6410" />
      </>
    ),
  },
  // The grandmother.
  {
    ground: "#567a55",
    skin: "olive",
    jaw: "round",
    brows: "raised",
    coat: "#332b38",
    lips: "#a85a4c",
    behind: () => <path d={disc(50, 15, 10)} fill="#c7c0b5" />,
    collar: () => (
      <>
        <Line d="M36 77q14 14 28 0" ink={WHITE} w={8} dash="0 5.5" />
        <path d={disc(50, 85, 4)} fill={MUSTARD} />
      </>
    ),
    front: () => (
      <Mirror>
        <path d="M49.8 17C70 16 78 34 70 48q-3-15-20.2-20z" fill={SILVER} />
        <Line d="M53 22q14 3 17 16" ink="#b5ab9c" w={1} />
        <Line d="M57 57q3 3 3 7" ink="#a87244" w={1} />
        <Line d="M50 50h3q0 6 6.5 6t6.5-6H53" w={1.4} />
      </Mirror>
    ),
  },
  // The bandleader, in a boater.
  {
    ground: "#7fa58c",
    skin: "dark",
    jaw: "long",
    brows: "arched",
    coat: "#ecdfc0",
    collar: () => suit(INK, BOW_TIE),
    front: () => (
      <>
        <path d="M32 30h36v16h-2l-2-11H36l-2 11h-2z" fill={INK} />
        <path d="M43 62q7 2 14 0c-3 6-11 6-14 0z" fill={WHITE} />
        <g transform="rotate(7 50 30)">
          <path d="M31 12h38v17h14q2 5-4 5H21q-6 0-4-5h14z" fill="#f0d283" />
          <path d="M31 21h38v8H31z" fill={INK} />
          <Line d="M33 15h34M33 18h34" ink="#c9a34c" w={1} dash="2 2" />
        </g>
      </>
    ),
  },
  // The painter, in a beret.
  {
    ground: "#f0dc9a",
    skin: "fair",
    jaw: "oval",
    brows: "arched",
    coat: INK,
    lips: "#c05a4a",
    behind: () => (
      <Mirror>
        <path
          d={`M49 22h20l8 22v24H49z${disc(74, 44, 8)}${disc(77, 56, 8)}${disc(72, 68, 9)}`}
          fill={COPPER}
          stroke={COPPER}
        />
        <path d="M49 30h24l3 10v30H49z" fill={COPPER} />
        <Line d="M74 44q5 5 1 10t0 13" ink="#7f3c14" />
      </Mirror>
    ),
    collar: () => <Line d="M28 85q22 10 44 0M18 92q32 10 64 0" ink={WHITE} w={2.5} />,
    front: () => (
      <>
        <path d="M30 50V28h40v22q-4-8-9-17-9 7-25 7z" fill={COPPER} />
        <path d="M27 35C6 26 32 9 54 12c18 1 22 10 17 17q-22-5-44 6z" fill={FOREST} />
        <Line d="M47 13l-1-5" ink={FOREST} w={3} />
        <Line d="M37 54h0M41 55h0M39 57h0M63 54h0M59 55h0M61 57h0" ink={COPPER} w={1.2} />
      </>
    ),
  },
  // The baker.
  {
    ground: "#8a6a48",
    skin: "olive",
    jaw: "round",
    brows: "level",
    coat: WHITE,
    collar: () => <path d="M38 73q12 7 24 0l2 5-11 6 7 11-10-6-10 6 7-11-11-6z" fill={FOREST} />,
    front: () => (
      <>
        <path d="M30 32h40l1 16-5-4-1-9H35l-1 9-5 4z" fill={INK} />
        <path d="M31 24C14 16 28 0 39 7c5-7 17-7 22 0 11-7 25 9 8 17l1 11q-20-4-40 0z" fill={WHITE} />
        <Line d="M32 26q18-3 36 0M40 13l2 8M60 13l-2 8M50 11v9" ink="#cbbb98" />
        <path d="M50 57c10-3 14 4 15 10-6-1-11-2-15-5-4 3-9 4-15 5 1-6 5-13 15-10z" fill={INK} />
      </>
    ),
  },
  // The doctor, with a sharp bob.
  {
    ground: "#dd9f62",
    skin: "fair",
    jaw: "heart",
    brows: "level",
    coat: "#6b7a4a",
    lips: ROUGE,
    behind: () => <path d="M25 42C22 4 78 4 75 42l2 22-14 4H37l-14-4z" fill={INK} />,
    collar: () => (
      <Mirror>
        <path d="M50 82l9-9 8 6q-4 15-17 3z" fill={WHITE} />
      </Mirror>
    ),
    front: () => (
      <>
        <path d="M26 60l2-30q22-22 44 0l2 30-12 3q6-7 5-14l-1-12H34l-1 12q-1 7 5 14z" fill={INK} />
        <Line d="M33 27q6-9 17-9" ink="#6b5f66" w={2} />
        {spectacles("#8a4a1c")}
      </>
    ),
  },
];
