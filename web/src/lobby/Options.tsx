import { useTable } from "../table/context";
import { Select, Switch } from "../ui/controls";
import { t } from "../words/language";
import { HouseRulesEditor } from "./HouseRulesEditor";

const PRESETS = ["official", "rebalanced", "custom"] as const;
const TURN_SECONDS = [15, 30, 60, 120, 300];

export function TimerSelect() {
  const { table, send } = useTable();
  const current = table.options.turn_seconds;
  const lengths = new Set([null, ...TURN_SECONDS, current]);
  return (
    <Select
      label={t("timer.label")}
      value={current}
      choices={[...lengths].map((seconds) => [
        seconds,
        seconds ? t("timer.seconds", { seconds }) : t("timer.off"),
      ])}
      onChange={(turn_seconds) => send({ type: "configure", turn_seconds })}
    />
  );
}

function OptionSwitch({ option }: { option: "anonymous" | "aids" | "listed" | "rated" }) {
  const { table, send } = useTable();
  return (
    <Switch
      label={t(`option.${option}`)}
      hint={t(`option.${option}_hint`)}
      on={table.options[option]}
      onChange={(on) => send({ type: "configure", [option]: on })}
    />
  );
}

export const ListedSwitch = () => <OptionSwitch option="listed" />;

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
        <OptionSwitch option="aids" />
        <OptionSwitch option="anonymous" />
        <OptionSwitch option="listed" />
        <OptionSwitch option="rated" />
      </div>
    </details>
  );
}
