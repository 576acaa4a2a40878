import { playerName } from "../../session/identity";
import { openWith } from "../../session/opening";
import { hash } from "../../shared/browser/router";
import { Button, Field, Form } from "../../shared/ui/controls";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import {
  NUMBER_FIELDS,
  type RuleSet,
  SWITCH_FIELDS,
  saveSet,
  setIn,
  tellNumber,
  whole,
} from "../options/sets";

function changes({ rules }: RuleSet): string[] {
  const { powers, hitler_knows_fascists: knows, no_chaos: level } = whole(rules);
  return [
    ...SWITCH_FIELDS.filter((field) => rules[field]).map((field) => t(`variant.${field}`)),
    ...(level ? [t("variant.no_chaos", { level })] : []),
    ...NUMBER_FIELDS.flatMap((field) => {
      const number = rules[field] ?? null;
      return field === "no_chaos" || number === null
        ? []
        : `${t(`house.${field}`)}: ${tellNumber(field, number)}`;
    }),
    ...(knows === null ? [] : [t(knows ? "facts.hitler_knows" : "facts.hitler_blind")]),
    ...(powers ?? []).flatMap((power, slot) =>
      power === "official"
        ? []
        : `${t("house.power", { slot: slot + 1 })}: ${t(power ? `power.${power}` : "house.no_power")}`,
    ),
  ];
}

/** Where a link to a set of rules leads. */
export function SetPage() {
  const set = setIn(hash.value.slice(1));
  if (!set) return <ErrorPage why={t("sets.unknown")} />;
  const name = set.name || t("preset.custom");
  return (
    <Page title={t("preset.custom")}>
      <h2>
        <bdi>{set.name}</bdi>
      </h2>
      <ul class="facts">
        {changes(set).map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
      <Form
        class="stack narrow"
        onSubmit={() =>
          openWith(
            playerName.value.trim(),
            "room",
            [{ type: "configure", preset: "custom", custom: whole(set.rules) }],
            null,
          )
        }
      >
        <Field
          label={t("front.name")}
          value={playerName.value}
          onInput={(typed) => {
            playerName.value = typed;
          }}
        />
        <Button look="primary">{t("front.open")}</Button>
        <Button
          onClick={() => {
            saveSet({ ...set, name });
            toast(t("sets.saved"));
          }}
        >
          {t("sets.save")}
        </Button>
      </Form>
    </Page>
  );
}
