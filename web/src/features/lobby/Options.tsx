import { t } from "../../shared/words/language";
import { OptionSwitch, TalkSelect, TimerSelect } from "../options/controls";
import { RuleSets } from "./RuleSets";

/** The host's side of the rules; everyone sees the result in `RulesInForce`. */
export function Options() {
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
        <OptionSwitch option="anonymous" />
        <OptionSwitch option="listed" />
        <OptionSwitch option="locked" />
        <OptionSwitch option="screens" />
        <OptionSwitch option="rated" />
        <OptionSwitch option="box" />
      </div>
    </details>
  );
}
