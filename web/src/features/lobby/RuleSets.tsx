import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { useOrigin } from "../../shared/http/useOrigin";
import type { HouseRules, Preset } from "../../shared/protocol";
import { Copyable } from "../../shared/ui/Copyable";
import { Button, Field, Form, Select } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { linkTo, NAMED_SETS, sameRules, savedSets, saveSet, whole } from "../options/sets";
import { HouseRulesEditor } from "./HouseRulesEditor";

interface Choice {
  label: string;
  hint?: string;
  preset: Preset;
  rules?: Partial<HouseRules>;
}

function Keeping({ name: saved }: { name: string | undefined }) {
  const rules = useTable().table.options.custom;
  const origin = useOrigin();
  const [name, setName] = useState<string | null>(null);
  function save(typed: string) {
    saveSet({ name: typed, rules });
    toast(t("sets.saved"));
  }
  function forget() {
    savedSets.value = savedSets.value.filter((set) => set.name !== saved);
    setName(null);
  }
  return (
    <>
      <Button look="small" icon="link" onClick={() => setName(saved ?? "")}>
        {t("sets.keep")}
      </Button>
      {name !== null && (
        <Dialog title={t("sets.keep")} onClose={() => setName(null)}>
          <Form onSubmit={() => save(name)}>
            <Field label={t("sets.name")} value={name} onInput={setName} />
            <Button look="primary">{t("sets.save")}</Button>
          </Form>
          <Copyable label={t("sets.link")} text={origin + linkTo({ name, rules })} />
          {saved && <Button onClick={forget}>{t("sets.forget")}</Button>}
        </Dialog>
      )}
    </>
  );
}

/** A few sets with a line on each, and everything else behind the last. */
export function RuleSets() {
  const { table, send } = useTable();
  const { preset, custom } = table.options;
  const [editing, setEditing] = useState(false);
  const named = Object.keys(NAMED_SETS) as (keyof typeof NAMED_SETS)[];
  const choices: Choice[] = [
    { label: t("preset.official"), preset: "official" },
    { label: t("preset.rebalanced"), hint: t("preset.rebalanced_hint"), preset: "rebalanced" },
    ...named.map(
      (set): Choice => ({
        label: t(`house.${set}`),
        hint: t(`variant.${set}`, { level: 1 }),
        preset: "custom",
        rules: NAMED_SETS[set],
      }),
    ),
    ...savedSets.value.map(({ name, rules }): Choice => ({ label: name, preset: "custom", rules })),
    { label: t("sets.custom"), preset: "custom" },
  ];
  const fits = ({ preset: other, rules }: Choice) =>
    other === preset && (!rules || (!editing && sameRules(rules, custom)));
  const chosen = choices.find(fits);
  function choose(choice: Choice | undefined) {
    if (!choice) return;
    setEditing(choice === choices.at(-1));
    void send({
      type: "configure",
      preset: choice.preset,
      ...(choice.rules && { custom: whole(choice.rules) }),
    });
  }
  return (
    <>
      <Select
        label={t("preset.label")}
        value={chosen}
        choices={choices.map((choice) => [choice, choice.label])}
        onChange={choose}
      />
      {chosen?.hint && <p class="hint">{chosen.hint}</p>}
      {chosen === choices.at(-1) && <HouseRulesEditor />}
      {preset === "custom" && !chosen?.hint && (
        <Keeping name={savedSets.value.find(({ rules }) => sameRules(rules, custom))?.name} />
      )}
    </>
  );
}
