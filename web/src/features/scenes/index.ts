export { Scenes } from "./Scenes";
