import { Art, type ArtProps, Label, Line } from "./draw";
import { IconShape } from "./icons";
import { INK, MUSTARD, PAPER_LIGHT } from "./palette";

export function Placard({
  office,
  label,
  ...props
}: ArtProps & { office: "president" | "chancellor"; label: string }) {
  const [ground, ink] = office === "president" ? [MUSTARD, INK] : [INK, PAPER_LIGHT];
  return (
    <Art w={240} h={68} {...props}>
      <path d="M8 57h224l8 11H0z" fill="#6b4428" />
      <path d="M20 1h200v6h10v51H10V7h10z" fill={ground} stroke={INK} stroke-width="2" />
      <Line d="M25 6h190v6h10v41H15V12h10z" ink={office === "president" ? INK : MUSTARD} w={1.2} />
      <IconShape name={office} x={40} y={31} size={30} ink={ink} />
      <Label text={label} x={139} y={31} w={156} size={34} ink={ink} />
    </Art>
  );
}
