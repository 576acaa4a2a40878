export { Arrival } from "./Arrival";
export { JoinForm } from "./JoinForm";
