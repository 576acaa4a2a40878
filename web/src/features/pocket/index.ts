export { install } from "./installing";
export { NoticesSwitch, Subscriber } from "./notices";
