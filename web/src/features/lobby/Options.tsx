import { useTable } from "../../session/context";
import { Select } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";
import { OptionSwitch, TalkSelect, TimerSelect } from "../options/controls";
import { HouseRulesEditor } from "./HouseRulesEditor";

const PRESETS = ["official", "rebalanced", "custom"] as const;
/** The host's side of the rules; everyone sees the result in `RulesInForce`. */
export function Options() {
  const { table, send } = useTable();
  const { preset } = table.options;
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
        <Select
          label={t("preset.label")}
          value={preset}
          choices={PRESETS.map((choice) => [choice, t(`preset.${choice}`)])}
          onChange={(choice) => send({ type: "configure", preset: choice })}
        />
        {preset === "rebalanced" && <p class="hint">{t("preset.rebalanced_hint")}</p>}
        {preset === "custom" && <HouseRulesEditor />}
        <TimerSelect />
        <TalkSelect />
        <OptionSwitch option="aids" />
        <OptionSwitch option="anonymous" />
        <OptionSwitch option="listed" />
        <OptionSwitch option="screens" />
        <OptionSwitch option="rated" />
        <OptionSwitch option="box" />
      </div>
    </details>
  );
}
