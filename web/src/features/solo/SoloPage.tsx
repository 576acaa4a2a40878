import { useState } from "preact/hooks";
import { playerName } from "../../session/identity";
import { playNow, soloChoice } from "../../session/playNow";
import { Link } from "../../shared/browser/router";
import { MAX_PLAYERS, MIN_PLAYERS, type Role } from "../../shared/protocol";
import { range } from "../../shared/range";
import { USUAL_ROLES } from "../../shared/rules";
import { Button, Form, Select } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import { LEVELS } from "../progress/ladder";
import { LadderLine, useSyncedProgress } from "../progress/Summary";

export function SoloPage() {
  const [role, setRole] = useState<Role | null>(null);
  const choice = soloChoice.value;
  const choose = (change: Partial<typeof choice>) => {
    soloChoice.value = { ...choice, ...change };
  };
  const name = playerName.value.trim() || t("front.default_name");
  const { run } = useRequest();
  useSyncedProgress();
  return (
    <Page title={t("solo.title")}>
      <LadderLine />
      <Form class="stack narrow" onSubmit={() => playNow(name, role)}>
        <Select
          label={t("column.players")}
          value={choice.players}
          choices={range(MAX_PLAYERS - MIN_PLAYERS + 1, MIN_PLAYERS).map((count) => [count, `${count}`])}
          onChange={(players) => choose({ players })}
        />
        <Select
          label={t("solo.level")}
          value={choice.level}
          choices={LEVELS.map((level) => [level, t(`level.${level}`)])}
          onChange={(level) => choose({ level })}
        />
        <Select<Role | null>
          label={t("column.role")}
          value={role}
          choices={[[null, t("solo.dealt")], ...USUAL_ROLES.map((one) => [one, t(`role.${one}`)] as const)]}
          onChange={setRole}
        />
        <p class="hint">{t(role ? "solo.practice" : "solo.rated")}</p>
        <Button look="primary" icon="bot">
          {t("solo.play")}
        </Button>
        <Button look="small" onClick={() => run(() => playNow(name, null, false))}>
          {t("solo.rules_first")}
        </Button>
      </Form>
      <Link to="/learn/first_game">{t("solo.new")}</Link>
    </Page>
  );
}
