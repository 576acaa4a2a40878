/** What one member can do about another, seated or watching. */
import { useState } from "preact/hooks";
import { Icon } from "../art";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Button } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { DataTable } from "../ui/Page";
import { isolate, t } from "../words/language";
import { useTable } from "./context";
import { mutes } from "./notes";

interface Props {
  of: { member: number; name: string; removed?: boolean };
  isBot?: boolean;
  onDone(): void;
}

export function MemberActions({ of: { member, name, removed }, isBot, onDone }: Props) {
  const { table, you, send } = useTable();
  const muted = mutes(table);
  const named = { name: isolate(name) };
  const remove = (bar: boolean) => send({ type: "remove", member, bar }).then(onDone);
  return (
    <div class="row">
      <Button icon="soundOff" pressed={muted.has(member)} onClick={() => muted.toggle(member)}>
        {t("member.mute")}
      </Button>
      {you.host && !isBot && !removed && (
        <>
          <ConfirmButton
            icon="host"
            label={t("member.make_host")}
            consequence={t("member.make_host_consequence", named)}
            onConfirm={() => send({ type: "make_host", member }).then(onDone)}
          />
          <ConfirmButton
            label={t("member.remove")}
            consequence={t("member.remove_consequence", named)}
            onConfirm={() => remove(false)}
          />
          <ConfirmButton
            label={t("member.bar")}
            consequence={t("member.bar_consequence", named)}
            onConfirm={() => remove(true)}
          />
        </>
      )}
    </div>
  );
}

export function MemberDialog({ of, onDone }: Props) {
  return (
    <Dialog title={<bdi>{of.name}</bdi>} onClose={onDone}>
      <MemberActions of={of} onDone={onDone} />
    </Dialog>
  );
}

export function Watchers() {
  const { table, you, tv } = useTable();
  const [chosen, setChosen] = useState<number | null>(null);
  const watchers = table.watchers.filter(({ member }) => !(tv && member === you.member));
  const watcher = watchers.find(({ member }) => member === chosen);
  if (!watchers.length) return null;
  return (
    <div class="row watchers">
      <b>{t("member.watching")}</b>
      {watchers.map(({ member, name, present }) => (
        <Button key={member} look="small" disabled={member === you.member} onClick={() => setChosen(member)}>
          <Icon name={member === table.host ? "host" : present ? "eye" : "away"} />
          <bdi>{name}</bdi>
        </Button>
      ))}
      {watcher && <MemberDialog of={watcher} onDone={() => setChosen(null)} />}
    </div>
  );
}

export function Scores() {
  const { scores } = useTable().table;
  if (!scores.some(({ games }) => games)) return null;
  return (
    <DataTable
      caption={t("scores.title")}
      head={[t("column.player"), t("column.wins"), t("column.games")]}
      rows={scores.map(({ member, name, wins, games }) => [<bdi key={member}>{name}</bdi>, wins, games])}
    />
  );
}
