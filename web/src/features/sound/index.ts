export { playerFor } from "./player";
