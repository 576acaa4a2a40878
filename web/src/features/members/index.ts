export { MemberActions } from "./MemberActions";
export { Temperament } from "./Temperament";
