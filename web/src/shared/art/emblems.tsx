import { Art, type ArtProps, At } from "./draw";
import type { Role } from "./palette";

/** Each in a box of 100: silhouettes that need no colour. */
const EMBLEMS: Record<Role, string> = {
  liberal:
    "M54 0c0 14 20 18 18 36-1 7-4 11-9 14h-8c8-7 1-14-4-21-2 7-13 13-6 21h-8c-11-7-11-19-3-30 1 5 3 8 5 9-1-13 4-22 15-29zM24 54h52c-1 7-6 11-13 13H37c-7-2-12-6-13-13zM39 70h22l-7 30h-8zM2 34l20 3v6L2 45zM98 34l-20 3v6l20 2zM17 6l11 16-4 4L9 14zM83 6 72 20l4 5 15-11zM8 66l13-6 3 5-11 10zM92 66l-13-6-3 5 11 10z",
  fascist:
    "M14 7 60 1l-1 12-44 5zM15 22l44-5-5 35-8 3 10 3 3 4-7 5 12-1c8 4 15 4 22 6 7 2 9 6 9 12H52l-13-4H14c-2-10 5-17 6-26zM14 84h24l13 4h45v7H50l-12-5v9H15z",
  hitler:
    "M50 23l13 2L85 1l4 35-3 6 12 16-13 1 4 13-19 3-9 20-11 5-11-5-9-20-19-3 4-13-13-1 12-16-3-6 4-35 22 24zM80 16l-9 12 10 7zM20 16l-1 19 10-7zM57 56l14-1 7-12zM43 56 22 43l7 12zM43 80l7 8 7-8-7-2zM57 59l6 20-2.5 6zM43 59l-3.5 26-2.5-6z",
  merlin:
    "M66 0 57 20l14 48 27 10c-20 18-76 18-96 0l27-10 12-48zM50 36l-3 10H37l8 6-3 10 8-6 8 6-3-10 8-6H53zM28 72c14 5 30 5 44 0l4 5c-16 6-36 6-52 0z",
  percival:
    "M50 2c14 8 28 10 40 10 0 42-10 70-40 86C20 82 10 54 10 12c12 0 26-2 40-10zM50 16l-5 8v34H33v7h13v14h8V65h13v-7H55V24z",
  morgana:
    "M58 2a48 48 0 1 0 38 66A40 40 0 0 1 58 2zM52 40q22-24 46 0-24 24-46 0zM75 31a9 9 0 1 0 0 18a9 9 0 1 0 0-18z",
  monarchist:
    "M47 0h6v7h7v6h-7v9l15 26 26-24-8 50H14L6 24l26 24 15-26v-9h-7V7h7zM50 50l-7 9 7 9 7-9zM14 80h72v14H14z",
};

/** The emblem inside another drawing, centred on (x, y). */
export function EmblemShape({
  of,
  x,
  y,
  size,
  ink,
}: {
  of: Role;
  x: number;
  y: number;
  size: number;
  ink: string;
}) {
  return (
    <At x={x - size / 2} y={y - size / 2} scale={size / 100}>
      <path d={EMBLEMS[of]} fill={ink} fill-rule="evenodd" />
    </At>
  );
}

/** Takes the size and colour of the text around it. */
export function Emblem({ of, ...props }: ArtProps & { of: Role }) {
  return (
    <Art w={100} h={100} kind="icon" {...props}>
      <EmblemShape of={of} x={50} y={50} size={100} ink="currentColor" />
    </Art>
  );
}

export const KEYHOLE = "M50 8a24 24 0 0 1 12 45l11 39H27l11-39A24 24 0 0 1 50 8z";
