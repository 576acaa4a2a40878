export { DeviceStatus, OnceStarted } from "./DeviceStatus";
export { openSocket } from "./host";
export { holdsGame, route } from "./routing";
