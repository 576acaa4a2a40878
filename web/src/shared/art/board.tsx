import { Art, type ArtProps, At, disc, Halftone, Line, Rays } from "./draw";
import { EmblemShape } from "./emblems";
import { IconShape } from "./icons";
import { INK, MUSTARD, PAPER, PARTY_INKS, type Party } from "./palette";
import { Fortress, Parliament } from "./skyline";

/** Covers its positioned parent, behind the slots. Dark enough throughout for --paper text. */
export function BoardBackdrop({ party, ...props }: ArtProps & { party: Party }) {
  const { main, dark } = PARTY_INKS[party];
  return (
    <Art w={600} h={160} kind="backdrop" fit="xMidYMax slice" {...props}>
      <path d="M0 0h600v160H0z" fill={main} />
      {party === "liberal" ? (
        <>
          <Rays x={300} y={160} ink={dark} count={26} opacity={0.3} />
          <At x={180} y={40} scale={1.2}>
            <Parliament ink={dark} light={main} />
          </At>
        </>
      ) : (
        <>
          <Rays x={620} y={-30} ink={dark} count={30} opacity={0.3} />
          {[0, 200, 400].map((x) => (
            <At key={x} x={x} y={64}>
              <Fortress ink={dark} />
            </At>
          ))}
        </>
      )}
      <Halftone y={160} w={600} ink={dark} rows={14} />
    </Art>
  );
}

/** Marks the slot that ends the game: a wreath for one side, a ring of spikes for the other. */
export function VictorySeal({ party, ...props }: ArtProps & { party: Party }) {
  const ornament =
    party === "liberal" ? "M46 12q2-12 16-9-4 9-16 9 10-1 13 7-10 1-13-7z" : "M41 15l9-15 9 15z";
  return (
    <Art w={100} h={100} {...props}>
      {Array.from({ length: 14 }, (_, i) => (
        <path key={i} d={ornament} transform={`rotate(${(i * 360) / 14} 50 50)`} fill={MUSTARD} />
      ))}
      {party === "fascist" && <Line d={disc(50, 50, 35)} ink={MUSTARD} w={4} />}
      <EmblemShape of={party} x={50} y={50} size={48} ink={PAPER} />
    </Art>
  );
}

export function TrackerToken(props: ArtProps) {
  return (
    <Art w={40} h={40} {...props}>
      <circle cx="20" cy="20" r="18.5" fill={MUSTARD} stroke={INK} stroke-width="3" />
      <Line d={disc(20, 20, 14)} dash="0 3.665" w={1.5} />
      <IconShape name="specialElection" x={20} y={19.5} size={17} ink={INK} />
    </Art>
  );
}
