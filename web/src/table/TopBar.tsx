import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art";
import { Rulebook } from "../pages/Rulebook";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { HomeLink } from "../ui/Page";
import { t } from "../words/language";
import { useTable } from "./context";
import { Menu } from "./Menu";
import { RulesInForce } from "./RulesInForce";

const URGENT_SECONDS = 10;

/** Counts from when the frame arrived, so a wrong clock on either side cannot matter. */
function Countdown({ seconds }: { seconds: number }) {
  const { receivedAt, table } = useTable();
  const [, redraw] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const elapsed = table.paused ? 0 : (performance.now() - receivedAt) / 1000;
  const left = Math.max(0, Math.ceil(seconds - elapsed));
  return (
    <span
      class={classes("countdown", left <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label={t("timer.left")}
    >
      <Icon name={table.paused ? "pause" : "timer"} />
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}

export function TopBar() {
  const { table, board, seconds_left } = useTable();
  const [open, setOpen] = useState<"menu" | "rules" | null>(null);
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      <HomeLink />
      <h1>
        <span class="unseen">{t("table.name")} </span>
        {table.code}
      </h1>
      <span class="top-round">{board && t("round.number", { round: board.round })}</span>
      {seconds_left !== null && <Countdown seconds={seconds_left} />}
      <IconButton icon="rules" label={t("nav.rules")} onClick={() => setOpen("rules")} />
      <IconButton icon="menu" label={t("menu.title")} onClick={() => setOpen("menu")} />
      {open === "menu" && <Menu onClose={close} />}
      {open === "rules" && (
        <Dialog title={t("nav.rules")} onClose={close}>
          <h3>{t("rules.at_this_table")}</h3>
          <RulesInForce />
          <Rulebook Heading="h3" />
        </Dialog>
      )}
    </header>
  );
}
