import { useTable } from "../../session/context";
import { isSolo } from "../../session/solo";
import { t } from "../../shared/words/language";
import { OptionSwitch, TalkSelect, TimerSelect } from "../options/controls";
import { RuleSets } from "./RuleSets";

const AMONG_PEOPLE = ["anonymous", "listed", "locked", "screens", "rated", "box"] as const;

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
        {!isSolo(table) && AMONG_PEOPLE.map((option) => <OptionSwitch key={option} option={option} />)}
      </div>
    </details>
  );
}
