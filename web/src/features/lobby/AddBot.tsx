import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { soloChoice } from "../../session/playNow";
import { MAX_PLAYERS } from "../../shared/protocol";
import { Button, Select } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";
import { LEVELS } from "../progress/ladder";

export function AddBot() {
  const { table, send } = useTable();
  const [level, setLevel] = useState(soloChoice.value.level);
  return (
    <div class="row add-bot">
      <Button
        look="small"
        icon="bot"
        disabled={table.seats.length >= MAX_PLAYERS}
        onClick={() => send({ type: "add_bot", kind: level })}
      >
        {t("lobby.add_bot")}
      </Button>
      <Select
        label={t("solo.level")}
        value={level}
        choices={LEVELS.map((one) => [one, t(`level.${one}`)])}
        onChange={setLevel}
      />
    </div>
  );
}
