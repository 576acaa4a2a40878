export { LedgerPanel } from "./LedgerPanel";
