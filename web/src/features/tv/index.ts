export { TvGame } from "./TvGame";
export { TvSetup } from "./TvSetup";
