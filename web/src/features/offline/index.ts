export { install } from "./installing";
export { OfflinePlay } from "./OfflinePlay";
