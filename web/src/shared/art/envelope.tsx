import type { ComponentChildren } from "preact";
import { Art, type ArtProps, At, disc, Label, Line } from "./draw";
import { KEYHOLE } from "./emblems";
import { INK, MUSTARD } from "./palette";

/**
 * `children` is a card, drawn in the pocket. Its parts move in styles/theme.css, where the class
 * "open" lifts the flap and then lets the envelope fall away, leaving the card in its box.
 */
export function Envelope({
  label,
  children,
  ...props
}: ArtProps & { label?: string; children?: ComponentChildren }) {
  const flap = (
    <path d="M2 2h196v34l-98 44L2 36z" fill="#c99a58" stroke={INK} stroke-width="2" stroke-linejoin="round" />
  );
  return (
    <Art w={200} h={260} kind="envelope" {...props}>
      <g class="envelope-paper">
        <path d="M2 2h196v256H2z" fill="#8a6334" stroke={INK} stroke-width="2" />
        {/* SVG has no z-index, so the open flap is a second one, behind the card. */}
        <g class="envelope-flap-open">{flap}</g>
      </g>
      <g class="envelope-card">
        <svg x="14" y="10" width="172" height="241" aria-hidden="true">
          {children}
        </svg>
      </g>
      <g class="envelope-paper">
        <path
          d="M2 14l98 40 98-40v244H2z"
          fill="#ddb676"
          stroke={INK}
          stroke-width="2"
          stroke-linejoin="round"
        />
        <Line d="M100 56v172M2 258l26-30h144l26 30" ink="#b58a4c" w={2} />
        {label && (
          <At x={100} y={160} turn={-8}>
            <path d="M-82-24H82v48H-82z" fill="#ddb676" stroke={INK} stroke-width="4" />
            <Label text={label} x={0} y={0} w={148} size={32} ink={INK} />
          </At>
        )}
        <g class="envelope-flap">
          {flap}
          <path d={disc(100, 74, 21)} fill={INK} />
          <Line d={disc(100, 74, 21)} w={6} dash="0 8.25" />
          <Line d={disc(100, 74, 17)} ink={MUSTARD} w={1} />
          <At x={87} y={61} scale={0.26}>
            <path d={KEYHOLE} fill={MUSTARD} />
          </At>
        </g>
      </g>
    </Art>
  );
}
