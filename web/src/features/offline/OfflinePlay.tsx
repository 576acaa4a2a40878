import { useEffect } from "preact/hooks";
import { serverless } from "../../shared/browser/site";
import { offlinePlay } from "../../shared/http/hosts";
import { addressChanges } from "../../shared/http/tunnel";
import { files, keeping, shareReceived } from "../../shared/loading/runtime";
import { Button, Switch } from "../../shared/ui/controls";
import { percent, t } from "../../shared/words/language";
import { install, tryKeeping } from "./installing";

function HowFar() {
  const listed = files.value;
  if (keeping.value === "whole") return <p role="status">{t("offline.ready")}</p>;
  if (keeping.value === "failed")
    return (
      <div class="row">
        <p role="status">{t("offline.failed")}</p>
        <Button look="small" onClick={tryKeeping}>
          {t("device.retry")}
        </Button>
      </div>
    );
  const share = listed ? shareReceived([...Object.values(listed.parts), listed.reader]) : 0;
  return <p>{t("offline.keeping", { share: percent(share) })}</p>;
}

/** A static site always keeps itself, and a server's page does when it is asked to. */
export function OfflinePlay() {
  // What a quick tunnel's page keeps is out of reach after the server's next restart.
  const possible = "serviceWorker" in navigator && !addressChanges;
  useEffect(() => {
    if (possible) install().catch(() => (keeping.value = "failed"));
  }, []);
  if (!possible) return serverless ? <p class="hint">{t("offline.needs_https")}</p> : null;
  return (
    <section class="stack" aria-labelledby="offline-play">
      <h2 id="offline-play">{t("offline.title")}</h2>
      {!serverless && (
        <Switch
          label={t("offline.switch")}
          hint={t("offline.hint")}
          on={!!offlinePlay.value}
          onChange={(on) => {
            offlinePlay.value = on;
          }}
        />
      )}
      {(serverless || offlinePlay.value) && <HowFar />}
    </section>
  );
}
