import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { ownTransfer } from "../../session/identity";
import { api } from "../../shared/http/api";
import { useOrigin } from "../../shared/http/useOrigin";
import type { Transfer } from "../../shared/protocol";
import { Copyable } from "../../shared/ui/Copyable";
import { Button } from "../../shared/ui/controls";
import { Dialog } from "../../shared/ui/Dialog";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";

export function MoveSeat() {
  const { table, token } = useTable();
  const origin = useOrigin();
  const { run } = useRequest();
  const [issued, setIssued] = useState<Transfer | null>(null);
  async function issue() {
    const offer = await api<Transfer>(`/tables/${table.code}/transfers`, { method: "POST", bearer: token });
    ownTransfer.value = offer.transfer;
    setIssued(offer);
  }
  return (
    <>
      <Button onClick={() => run(issue)}>{t("move.title")}</Button>
      {issued && (
        <Dialog title={t("move.title")} onClose={() => setIssued(null)}>
          <p>{t("move.how", { code: table.code, minutes: Math.ceil(issued.seconds_left / 60) })}</p>
          <Copyable label={t("move.link")} text={`${origin}/t/${table.code}#${issued.transfer}`} />
          <Copyable label={t("move.code")} text={issued.transfer} />
        </Dialog>
      )}
    </>
  );
}
