export { PowerHelp } from "./PowerHelp";
