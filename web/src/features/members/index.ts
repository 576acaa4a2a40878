export { MemberActions } from "./MemberActions";
