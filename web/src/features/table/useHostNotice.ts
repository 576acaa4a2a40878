import { useEffect } from "preact/hooks";
import { stored } from "../../shared/browser/stored";
import type { You } from "../../shared/protocol";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";

/** Stored, so that whoever became the host while their page was closed is told too. */
const guestAt = stored<string | null>("guest-at", null);

export function useHostNotice(code: string, you: You | undefined, tv: boolean) {
  useEffect(() => {
    if (!you || tv) return;
    if (!you.host) guestAt.value = code;
    else if (guestAt.value === code) {
      guestAt.value = null;
      toast(t("member.now_host"));
    }
  }, [you?.host]);
}
