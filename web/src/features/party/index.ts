export { MoreWays } from "./MoreWays";
export { PartyPage } from "./PartyPage";
