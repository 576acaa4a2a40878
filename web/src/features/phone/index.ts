export { CoverDesk } from "./CoverDesk";
export { PrivateTurn } from "./PrivateTurn";
