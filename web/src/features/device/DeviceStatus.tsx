import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { atTable, Link } from "../../shared/browser/router";
import { serverless } from "../../shared/browser/site";
import { files, shareReceived } from "../../shared/loading/runtime";
import { classes } from "../../shared/ui/classes";
import { Button, IconButton } from "../../shared/ui/controls";
import { percent, t } from "../../shared/words/language";
import { bringReader, goOnUnsaved, reader, stage, start, storage } from "./host";

function Trouble({ why, children }: { why: string; children: ComponentChildren }) {
  const [dismissed, setDismissed] = useState(false);
  const stays = storage.value === "failing" || (serverless && stage.value !== "running");
  if (dismissed) return null;
  return (
    <div class={classes("device-trouble", atTable() && "at-table", stays && "stays")}>
      <p>{why}</p>
      {children}
      {!stays && <IconButton icon="close" label={t("close")} onClick={() => setDismissed(true)} />}
    </div>
  );
}

function troubleNow(): [why: string, wayOn?: ComponentChildren] | undefined {
  const button = (label: string, onClick: () => unknown) => (
    <Button look="small" onClick={onClick}>
      {label}
    </Button>
  );
  if (stage.value === "unsupported")
    return [
      t("device.unsupported"),
      <Link key="rules" to="/rules" class="button small">
        {t("nav.rules")}
      </Link>,
    ];
  if (stage.value === "cut_short" || stage.value === "stopped")
    return [t(`device.${stage.value}`), button(t("device.retry"), () => location.reload())];
  if (storage.value === "failing") return [t("device.full"), button(t("device.go_on"), goOnUnsaved)];
  if (storage.value === "unsaved") return [t("device.unsaved")];
  if (reader.value === "cut_short") return [t("device.no_reader"), button(t("device.retry"), bringReader)];
  return undefined;
}

function Progress() {
  const listed = files.value;
  const starting = stage.value === "starting";
  if (!listed || !(starting || (stage.value === "running" && reader.value === "coming"))) return null;
  const share = shareReceived(starting ? Object.values(listed.parts) : [listed.reader]);
  return (
    <label class={atTable() && !starting ? "device-progress slim" : "device-progress"}>
      <span>{t(starting ? "device.loading" : "device.loading_reader", { share: percent(share) })}</span>
      {/* Starting takes a moment more, of unknown length. */}
      <progress key={share < 1} value={share < 1 ? share : undefined} />
    </label>
  );
}

/** How far the host on this device has come, and what keeps it from going on. */
export function DeviceStatus() {
  useEffect(() => {
    if (serverless) void document.fonts.ready.then(start);
  }, []);
  // Otherwise a browser that is short of room may delete a game under way.
  const playing = stage.value === "running" && atTable();
  useEffect(() => {
    if (playing) navigator.storage?.persist?.().catch(() => {});
  }, [playing]);
  const [why, wayOn] = troubleNow() ?? [];
  return (
    <section class="device-status" aria-label={t("device.label")}>
      <div role="alert">
        {why && (
          <Trouble key={why} why={why}>
            {wayOn}
          </Trouble>
        )}
      </div>
      <Progress />
    </section>
  );
}

/** So that a table does not take the wait for a lost connection. */
export function OnceStarted(props: { meanwhile: ComponentChildren; children: ComponentChildren }) {
  useEffect(() => void start(), []);
  return <>{stage.value === "running" || stage.value === "stopped" ? props.children : props.meanwhile}</>;
}
