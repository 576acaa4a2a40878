export { RulesPage } from "./Rulebook";
export { RulesDialog } from "./RulesDialog";
