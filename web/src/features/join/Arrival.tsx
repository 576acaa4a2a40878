import { useEffect, useState } from "preact/hooks";
import { arrive } from "../../session/admission";
import { ownTransfer, tokenFor } from "../../session/identity";
import { secretIn } from "../../shared/codes";
import { isRefusal } from "../../shared/http/api";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";

interface Props {
  code: string;
  /** What followed the link's `#`. */
  transfer: string;
  onDone(): void;
}

/** Where a transfer link leads. Unless the seat arrives, the browser keeps the place that it had. */
export function Arrival({ code, transfer, onDone }: Props) {
  // A messenger may take the sentence's last mark for part of the link, and the browser encodes it.
  const secret = secretIn(transfer.replace(/%[\da-f]{2}/gi, " "));
  const [replaces] = useState(() => !!tokenFor(code).value && secret !== ownTransfer.value);
  const [interrupted, setInterrupted] = useState(false);
  const { busy, run } = useRequest();

  async function move() {
    try {
      await arrive(code, secret);
    } catch (error) {
      // The seat may have moved although the answer was lost, and only this code can still fetch it.
      if (isRefusal(error, "offline", "unavailable", "rate_limited", "internal")) setInterrupted(true);
      else onDone();
      throw error;
    }
    onDone();
  }
  useEffect(() => {
    if (!replaces) void run(move);
  }, []);

  const asking = replaces || interrupted;
  return (
    <Page title={t("door.title", { code })}>
      <p class="lead">{t(interrupted ? "door.interrupted" : replaces ? "door.replaces" : "connecting")}</p>
      {asking && (
        <div class="row">
          {replaces && (
            <Button look="primary" onClick={onDone}>
              {t("door.keep")}
            </Button>
          )}
          <Button look={replaces ? "danger" : "primary"} busy={busy} onClick={() => run(move)}>
            {t(interrupted ? "door.retry" : "door.arrive")}
          </Button>
        </div>
      )}
    </Page>
  );
}
