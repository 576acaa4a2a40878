import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";
import { RulesInForce } from "../options/RulesInForce";
import { Rulebook } from "./Rulebook";

export function RulesDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("nav.rules")} onClose={onClose}>
      <h3>{t("rules.at_this_table")}</h3>
      <RulesInForce />
      <Rulebook Heading="h3" />
    </Dialog>
  );
}
