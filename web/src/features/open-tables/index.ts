export { OpenTables } from "./OpenTables";
