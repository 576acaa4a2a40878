import { useState } from "preact/hooks";
import type { IconName } from "../art";
import { t } from "../words/language";
import { Button } from "./controls";
import { Dialog } from "./Dialog";

interface Props {
  label: string;
  consequence: string;
  icon?: IconName;
  look?: "small";
  /** Takes the button away, but not a question that is being answered. */
  hidden?: boolean;
  onConfirm(): unknown;
}

/** For what cannot be taken back. */
export function ConfirmButton({ label, consequence, icon, look, hidden, onConfirm }: Props) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  function confirm() {
    close();
    onConfirm();
  }
  return (
    <>
      {!hidden && (
        <Button look={look} icon={icon} onClick={() => setAsking(true)}>
          {label}
        </Button>
      )}
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{consequence}</p>
          <div class="row">
            <Button look="danger" onClick={confirm}>
              {t("confirm")}
            </Button>
            <Button onClick={close}>{t("cancel")}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
