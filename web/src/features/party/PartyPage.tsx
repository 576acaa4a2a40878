import { useState } from "preact/hooks";
import type { Order } from "../../session/connection";
import { playerName } from "../../session/identity";
import { openWith } from "../../session/opening";
import { soloChoice } from "../../session/playNow";
import { serverless } from "../../shared/browser/site";
import { stored } from "../../shared/browser/stored";
import { api } from "../../shared/http/api";
import { MAX_PLAYERS, MIN_PLAYERS, type Names } from "../../shared/protocol";
import { range } from "../../shared/range";
import { Button, Field, Form, Select } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { toast } from "../../shared/ui/toasts";
import { useRequest } from "../../shared/ui/useRequest";
import { t, tellError } from "../../shared/words/language";

const party = stored<string[]>("party", []);

/** Takes the names of people in one room, for passing this device round or for the real cards. */
export function PartyPage({ box }: { box: boolean }) {
  const typed = party.value.length ? party.value : [playerName.value];
  const [refused, setRefused] = useState<string[]>([]);
  const [wantedBots, setBots] = useState(0);
  const { run } = useRequest();
  const names = typed.map((name) => name.trim()).filter(Boolean);
  const fewestBots = Math.max(0, MIN_PLAYERS - names.length);
  const bots = box ? 0 : Math.min(Math.max(wantedBots, fewestBots), MAX_PLAYERS - names.length);
  // One empty field always follows the last name.
  const fields = Math.min(MAX_PLAYERS, Math.max(MIN_PLAYERS + 1, typed.findLastIndex(Boolean) + 2));

  async function open(start: boolean) {
    const [first, ...others] = names;
    if (!first || !others.length || (box && fewestBots))
      return toast(t("party.too_few", { count: box ? MIN_PLAYERS : 2 }));
    const bad = (await api<Names>("/names", { body: { names } })).names;
    setRefused(bad);
    if (bad.length) return;
    party.value = names;
    const orders: Order[] = [
      { type: "configure", box },
      ...others.map((name) => ({ type: "add_sharer", name }) as const),
      ...range(bots).map(() => ({ type: "add_bot", kind: soloChoice.value.level }) as const),
    ];
    await openWith(first, "room", orders, start ? { type: "start" } : null);
  }

  return (
    <Page title={t(box ? "nav.box" : "nav.phone")}>
      <p class="narrow">{t(box ? "party.box" : "party.phone")}</p>
      <Form class="stack narrow" onSubmit={() => open(true)}>
        <div class="party-names">
          {range(fields).map((seat) => (
            <Field
              key={seat}
              optional
              label={t("party.player", { number: seat + 1 })}
              value={typed[seat] ?? ""}
              onInput={(name) => {
                party.value = range(fields).map((at) => (at === seat ? name : (typed[at] ?? "")));
              }}
            />
          ))}
        </div>
        {!box && (
          <Select
            label={t("party.bots")}
            value={bots}
            choices={range(MAX_PLAYERS - names.length - fewestBots + 1, fewestBots).map((count) => [
              count,
              `${count}`,
            ])}
            onChange={setBots}
          />
        )}
        {typed.map(
          (name, seat) =>
            refused.includes(name.trim()) && (
              <p key={seat} role="alert">
                <b>{t("party.player", { number: seat + 1 })}:</b> {tellError("bad_name")}
              </p>
            ),
        )}
        <Button look="primary">{t("lobby.start")}</Button>
        <Button look="small" onClick={() => run(() => open(false))}>
          {t(serverless ? "solo.rules_first" : "party.rules_first")}
        </Button>
      </Form>
    </Page>
  );
}
