import { useEffect, useState } from "preact/hooks";
import { atTable } from "../../shared/browser/router";
import { NewLink } from "../../shared/ui/NewLink";
import { t } from "../../shared/words/language";

const RETRY_MS = 4000;

/** A table has a banner of its own. */
export function Offline() {
  // The service worker marks a page that it had to take from the device.
  const [offline, setOffline] = useState("offline" in document.documentElement.dataset || !navigator.onLine);
  useEffect(() => {
    const lost = () => setOffline(true);
    const ask = () => fetch("/healthz").then(({ ok }) => setOffline(!ok), lost);
    const asking = offline ? setInterval(ask, RETRY_MS) : undefined;
    addEventListener("offline", lost);
    return () => {
      clearInterval(asking);
      removeEventListener("offline", lost);
    };
  }, [offline]);
  if (!offline || atTable()) return null;
  return (
    <p class="offline" role="status">
      {t("offline.banner")} <NewLink />
    </p>
  );
}
