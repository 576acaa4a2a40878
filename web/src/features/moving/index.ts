export { MovingPage } from "./MovingPage";
export { rememberServer } from "./server";
