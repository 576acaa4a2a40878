import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { IconButton } from "../../shared/ui/controls";
import { HomeLink } from "../../shared/ui/Page";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Countdown } from "./Countdown";

export function TopBar() {
  const { table, board, seconds_left } = useTable();
  const [open, setOpen] = useState<"menu" | "rules" | null>(null);
  const close = () => setOpen(null);
  return (
    <header class="top-bar">
      <HomeLink />
      <h1>
        <span class="unseen">{t("table.name")} </span>
        <bdi>{table.code}</bdi>
      </h1>
      <span class="top-round">{board && t("round.number", { round: board.round })}</span>
      {seconds_left !== null && <Countdown seconds={seconds_left} />}
      <IconButton icon="rules" label={t("nav.rules")} onClick={() => setOpen("rules")} />
      <IconButton icon="menu" label={t("menu.title")} onClick={() => setOpen("menu")} />
      {open === "menu" && <Lazy feature="menu">{({ Menu }) => <Menu onClose={close} />}</Lazy>}
      {open === "rules" && (
        <Lazy feature="rules">{({ RulesDialog }) => <RulesDialog onClose={close} />}</Lazy>
      )}
    </header>
  );
}
