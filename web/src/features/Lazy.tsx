import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadedFeatures, loadFeature } from "../shared/loading/features";
import { Button } from "../shared/ui/controls";
import { t } from "../shared/words/language";

const RETRY_MS = 2000;

/** The features that load when first needed: each folder with an index.ts. */
export interface Features {
  box: typeof import("./box");
  moving: typeof import("./moving");
  "my-games": typeof import("./my-games");
  party: typeof import("./party");
  phone: typeof import("./phone");
  notices: typeof import("./notices");
  offline: typeof import("./offline");
  voice: typeof import("./voice");
  club: typeof import("./club");
  device: typeof import("./device");
  ending: typeof import("./ending");
  join: typeof import("./join");
  leaderboard: typeof import("./leaderboard");
  ledger: typeof import("./ledger");
  lobby: typeof import("./lobby");
  log: typeof import("./log");
  members: typeof import("./members");
  menu: typeof import("./menu");
  "open-tables": typeof import("./open-tables");
  powers: typeof import("./powers");
  profile: typeof import("./profile");
  readings: typeof import("./readings");
  replay: typeof import("./replay");
  rules: typeof import("./rules");
  scenes: typeof import("./scenes");
  seat: typeof import("./seat");
  sets: typeof import("./sets");
  solo: typeof import("./solo");
  sound: typeof import("./sound");
  study: typeof import("./study");
  suggestions: typeof import("./suggestions");
  tv: typeof import("./tv");
}

interface Props<Name extends keyof Features> {
  feature: Name;
  meanwhile?: ComponentChildren;
  children(feature: Features[Name]): ComponentChildren;
}

/** Draws a feature once its script, styles and messages have all come, and keeps trying until they do. */
export function Lazy<Name extends keyof Features>({ feature, meanwhile, children }: Props<Name>) {
  const module = loadedFeatures.value[feature] as Features[Name] | undefined;
  const [failed, setFailed] = useState<{ feature: Name } | null>(null);
  const failing = failed?.feature === feature;

  useLayoutEffect(() => {
    if (module) return undefined;
    const load = () => loadFeature(feature).catch(() => setFailed({ feature }));
    const waiting = setTimeout(load, failing ? RETRY_MS : 0);
    return () => clearTimeout(waiting);
  }, [feature, failed]);

  if (module) return <>{children(module)}</>;
  return (
    <>
      {meanwhile}
      {failing && (
        <div class="toasts" role="alert">
          <p class="toast not-loaded">
            {t("error.offline")}
            <Button look="small" onClick={() => location.reload()}>
              {t("breakdown.reload")}
            </Button>
          </p>
        </div>
      )}
    </>
  );
}
