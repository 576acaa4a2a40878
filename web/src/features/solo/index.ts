export { SoloPage } from "./SoloPage";
