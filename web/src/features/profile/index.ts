export { YouPage } from "./YouPage";
