export { Ending } from "./Ending";
