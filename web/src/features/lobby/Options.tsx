import { useTable } from "../../session/context";
import { isPrivate, isSolo } from "../../session/solo";
import { t } from "../../shared/words/language";
import { OptionSwitch, TalkSelect, TimerSelect } from "../options/controls";
import { RuleSets } from "./RuleSets";

const ON_A_SERVER = ["anonymous", "listed", "locked", "screens", "rated"] as const;

/** The host's side of the rules; everyone sees the result in `RulesInForce`. */
export function Options() {
  const { table } = useTable();
  return (
    <details
      class="options"
      // On a TV or a laptop they would open below the edge of their card.
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
      }
    >
      <summary>{t("option.change")}</summary>
      <div class="stack">
        <RuleSets />
        <TimerSelect />
        <TalkSelect />
        <OptionSwitch option="aids" />
        {!isPrivate(table) && ON_A_SERVER.map((option) => <OptionSwitch key={option} option={option} />)}
        {!isSolo(table) && <OptionSwitch option="box" />}
      </div>
    </details>
  );
}
