import { Art, type ArtProps, Crop, disc, Label, Line, Rays } from "./draw";
import { IconShape } from "./icons";
import { INK, MUSTARD, PAPER, PAPER_DARK, PAPER_LIGHT } from "./palette";

/** Light against dark rather than party colours, since a vote is not a party. */
const FACES = {
  ja: { ground: PAPER_LIGHT, rays: MUSTARD, ink: INK, word: "Ja!", size: 76 },
  nein: { ground: INK, rays: "#5c4f45", ink: PAPER, word: "Nein!", size: 52 },
  back: { ground: PAPER_DARK, rays: "#bba67e", ink: INK, word: "", size: 0 },
};

export function Ballot({ face, ...props }: ArtProps & { face: keyof typeof FACES }) {
  const { ground, rays, ink, word, size } = FACES[face];
  return (
    <Art w={140} h={100} {...props}>
      <rect x="1.5" y="1.5" width="137" height="97" rx="7" fill={ground} stroke={INK} stroke-width="3" />
      <Crop x={9} y={9} w={122} h={82}>
        <Rays x={70} y={50} ink={rays} opacity={0.5} />
      </Crop>
      <Line d="M9 9h122v82H9z" ink={ink} w={2} />
      {word ? (
        <g transform="rotate(-7 70 50)">
          <Label text={word} x={70} y={50} w={136} size={size} ink={ink} />
        </g>
      ) : (
        <>
          <path d={disc(70, 50, 29)} fill={INK} />
          <IconShape name="specialElection" x={70} y={49} size={32} ink={PAPER_DARK} />
        </>
      )}
    </Art>
  );
}
