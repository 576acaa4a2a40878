import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { playerName } from "../../session/identity";
import { Button, Field, Form } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { t } from "../../shared/words/language";

export function Rename() {
  const { table, you, tv, send } = useTable();
  const [typed, setTyped] = useState<string | null>(null);
  const me = [...table.seats, ...table.watchers].find(({ member }) => member === you.member);
  if (tv || !me) return null;

  async function rename(name: string) {
    if (!(await send({ type: "rename", name }))) return;
    playerName.value = name;
    setTyped(null);
  }
  return (
    <>
      <Button look="small" onClick={() => setTyped(me.name)}>
        {t("lobby.rename")}
      </Button>
      {typed !== null && (
        <Dialog title={t("lobby.rename")} onClose={() => setTyped(null)}>
          <Form onSubmit={() => rename(typed.trim())}>
            <Field label={t("front.name")} value={typed} onInput={setTyped} />
            <Button look="primary">{t("lobby.rename_save")}</Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
