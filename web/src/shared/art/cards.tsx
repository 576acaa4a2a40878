import { ROLES } from "../protocol";
import { Art, type ArtProps, At, Crop, disc, Halftone, Label, Line, Rays } from "./draw";
import { EmblemShape } from "./emblems";
import { INK, MUSTARD, PAPER, PAPER_LIGHT, PARTY_INKS, type Party, type Role } from "./palette";
import { Fortress, Parliament } from "./skyline";

const { liberal, fascist } = PARTY_INKS;

function LiberalScene() {
  return (
    <>
      <path d="M0 0h200v280H0z" fill={liberal.main} />
      <Rays x={100} y={72} ink={liberal.light} opacity={0.3} />
      <path d={disc(100, 76, 58)} fill={liberal.dark} />
      <At y={126}>
        <Parliament ink={liberal.dark} light={MUSTARD} />
      </At>
      <EmblemShape of="liberal" x={100} y={86} size={116} ink={PAPER_LIGHT} />
      <path d="M101 60c3 8 11 17 5 26H94c-8-9 5-16 7-26z" fill={MUSTARD} />
      <path d="M88 138h24l8 96H78z" fill={INK} />
      <path d="M86 138h28v9H86z" fill={PAPER_LIGHT} />
      <path d="M87 114q12-4 26 0l2 14-6 10H91l-7-12z" fill={MUSTARD} />
      <Line d="M99 119h14M99 125h15M99 131h13" w={1.2} />
    </>
  );
}

function FascistScene() {
  return (
    <>
      <path d="M0 0h200v280H0z" fill={fascist.main} />
      <Rays x={110} y={200} ink={fascist.light} opacity={0.3} />
      <path d={disc(106, 96, 72)} fill={MUSTARD} />
      <At y={140}>
        <Fortress ink={fascist.dark} />
      </At>
      <At x={70} y={158} turn={4} scale={0.58}>
        <Parliament ink={PAPER} light={fascist.dark} />
      </At>
      <At x={102} y={92} turn={-12}>
        <path d="M-62-120h84l-6 54-70 9z" fill={fascist.dark} />
        <EmblemShape of="fascist" x={0} y={0} size={142} ink={INK} />
      </At>
    </>
  );
}

/** The wolf, and the smiling mask that it has just lowered. */
function HitlerScene() {
  return (
    <>
      <path d="M0 0h200v280H0z" fill={INK} />
      <Rays x={100} y={96} ink={fascist.dark} />
      <path d={disc(100, 96, 76)} fill={fascist.main} />
      <path d="M10 240l12-66 50-24h56l50 24 12 66z" fill={INK} stroke={fascist.main} stroke-width="2" />
      <path d="M72 146h56l-28 74z" fill={PAPER} />
      <path d="M94 160h12l-2 10 5 28-9 22-9-22 5-28z" fill={fascist.main} />
      <path d="M58 78h84v30l-42 46-42-46z" fill={PAPER_LIGHT} />
      <EmblemShape of="hitler" x={100} y={94} size={136} ink={INK} />
      <At x={152} y={170} turn={16}>
        <Line d="M0 20v50" ink={MUSTARD} w={4} />
        <path d="M-22-24q22-8 44 0C26 8 14 28 0 28S-26 8-22-24z" fill={PAPER_LIGHT} />
        <Line d="M-15-7q5-6 10 0M5-7q5-6 10 0M-10 9q10 12 20 0" w={3} />
      </At>
    </>
  );
}

/** A variant's role: its emblem in a night sky, over its party's skyline. */
function NightScene({ of }: { of: Role }) {
  const { party } = ROLES[of];
  const { main, dark, light } = PARTY_INKS[party];
  return (
    <>
      <path d="M0 0h200v280H0z" fill={dark} />
      <Rays x={100} y={88} ink={main} count={24} />
      <At y={136}>
        {party === "liberal" ? <Parliament ink={INK} light={MUSTARD} /> : <Fortress ink={INK} />}
      </At>
      <path d={disc(100, 88, 66)} fill={INK} stroke={MUSTARD} stroke-width="3" />
      <Line d={disc(100, 88, 58)} ink={light} w={3} dash="0 9" />
      <EmblemShape of={of} x={100} y={86} size={84} ink={MUSTARD} />
    </>
  );
}

const SCENES: Partial<Record<Role, typeof NightScene>> = {
  liberal: LiberalScene,
  fascist: FascistScene,
  hitler: HitlerScene,
};

export function RoleCard({ of, label, ...props }: ArtProps & { of: Role; label: string }) {
  const Scene = SCENES[of] ?? NightScene;
  return (
    <Art w={200} h={280} {...props}>
      <rect x="1" y="1" width="198" height="278" rx="10" fill={PAPER_LIGHT} stroke={INK} stroke-width="2" />
      <Crop x={10} y={10} w={180} h={260}>
        <Scene of={of} />
        <Halftone y={226} w={200} ink={INK} rows={6} step={4} />
        <path d="M0 226l200-12v66H0z" fill={INK} />
        <Line d="M0 226l200-12" ink={MUSTARD} w={3} />
      </Crop>
      <g transform="rotate(-3.4 100 244)">
        <Label text={label} x={100} y={244} w={164} size={44} ink={PAPER_LIGHT} />
      </g>
    </Art>
  );
}

/** Lies on its side, so that nobody takes it for a role card. */
export function MembershipCard({
  party,
  label,
  heading,
  ...props
}: ArtProps & { party: Party; label: string; heading?: string }) {
  const { main, dark, tint } = PARTY_INKS[party];
  return (
    <Art w={240} h={150} {...props}>
      <rect x="1" y="1" width="238" height="148" rx="8" fill={PAPER_LIGHT} stroke={INK} stroke-width="2" />
      <Crop x={9} y={9} w={222} h={132}>
        <Rays x={54} y={88} ink={tint} count={22} />
        <path d="M0 0h240v38H0z" fill={dark} />
      </Crop>
      <Line d="M9 9h222v132H9zM108 112h110" ink={dark} />
      <Label text={heading} x={120} y={24} w={206} size={18} ink={PAPER_LIGHT} />
      <path d={disc(56, 89, 40)} fill={main} />
      <EmblemShape of={party} x={56} y={89} size={54} ink={PAPER_LIGHT} />
      <Label text={label} x={163} y={76} w={122} size={34} ink={dark} />
      <Line d="M116 110c20-24 12-14 8 2 8-14 10 2 16-6s4 6 12 0 6 4 14 0 16-2 30-4" />
      <Line d="M108 126h110" ink={main} w={3} dash="0 6" />
    </Art>
  );
}
