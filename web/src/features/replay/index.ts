export { FileReplay } from "./FileReplay";
export { StoredReplay } from "./StoredReplay";
