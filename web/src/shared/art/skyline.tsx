import { Line, Mirror } from "./draw";

/** A parliament, 200 wide and 100 high. */
export function Parliament({ ink, light }: { ink: string; light: string }) {
  return (
    <Mirror axis={100}>
      <path d="M99.5 0h1.5v9h4v8c13 2 20 11 21 23h4v10h6v12h34V48h4l9-9 9 9h4v46h4v6H99.5z" fill={ink} />
      <path
        d="M100 48l28 12h-28zM102 66h5v26h-5zM112 66h5v26h-5zM122 66h5v26h-5zM180 56h6v10h-6zM180 74h6v14h-6zM140 72h4v16h-4zM150 72h4v16h-4zM160 72h4v16h-4z"
        fill={light}
      />
      <Line d="M102 21q5 6 5 18M108 23q9 5 11 16" ink={light} />
    </Mirror>
  );
}

/** A fortress wall, 200 wide and 100 high. */
export function Fortress({ ink }: { ink: string }) {
  return (
    <path
      d="M0 100V70h10v6h10v-6h10v6h8V36l-4-6V16h8v6h7v-6h8v6h7v-6h8v14l-4 6v40h8v-6h10v6h10v-6h10v6h8V52h-4l20-44 20 44h-4v24h10v-6h10v6h10v-6h10v6h15v24z"
      fill={ink}
    />
  );
}
