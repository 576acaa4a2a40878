export { BoxTable } from "./BoxTable";
