export { JoinForm } from "./JoinForm";
