import { download } from "../../shared/browser/download";
import { stored } from "../../shared/browser/stored";
import { Copyable } from "../../shared/ui/Copyable";
import { Button } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

/** Whether the player has the code somewhere other than this browser. */
export const codeIsKept = stored("profile-kept", false);

export function RecoveryCode({ code }: { code: string }) {
  const save = () =>
    download("secret-hitler-recovery-code.txt", `${location.origin}/profile\n${code}\n`, "text/plain");
  const keep = () => {
    codeIsKept.value = true;
  };
  const offer = (
    <div class="recovery stack">
      <p class="hint">{t("profile.recovery_hint")}</p>
      <Copyable label={t("profile.recovery")} text={code} />
      <div class="row">
        <Button onClick={save}>{t("profile.save")}</Button>
        {!codeIsKept.value && <Button onClick={keep}>{t("profile.kept")}</Button>}
      </div>
    </div>
  );
  return codeIsKept.value ? (
    <details class="narrow">
      <summary>{t("profile.show_recovery")}</summary>
      {offer}
    </details>
  ) : (
    <section class="stack narrow">
      <h3>{t("profile.keep")}</h3>
      <p>{t("profile.keep_why")}</p>
      {offer}
    </section>
  );
}
