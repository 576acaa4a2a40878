export { PartyPage } from "./PartyPage";
