export { MemberActions } from "./MemberActions";
export { Notepad } from "./Notepad";
export { Nudge } from "./Nudge";
export { Temperament } from "./Temperament";
