import { useState } from "preact/hooks";
import { useOrigin } from "../lobby/Invitation";
import { api } from "../net/api";
import type { Transfer } from "../protocol";
import { Button, Copyable, useRequest } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { t } from "../words/language";
import { useTable } from "./context";

export function MoveSeat() {
  const { table, token } = useTable();
  const origin = useOrigin();
  const { run } = useRequest();
  const [issued, setIssued] = useState<Transfer | null>(null);
  const issue = async () =>
    setIssued(await api<Transfer>(`/tables/${table.code}/transfers`, { method: "POST", bearer: token }));
  return (
    <>
      <Button onClick={() => run(issue)}>{t("move.title")}</Button>
      {issued && (
        <Dialog title={t("move.title")} onClose={() => setIssued(null)}>
          <p>{t("move.how", { code: table.code })}</p>
          <Copyable label={t("move.link")} text={`${origin}/t/${table.code}#${issued.transfer}`} />
          <Copyable label={t("move.code")} text={issued.transfer} />
        </Dialog>
      )}
    </>
  );
}
