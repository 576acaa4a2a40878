export { SeatDialog } from "./SeatDialog";
