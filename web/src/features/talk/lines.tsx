import { useTable } from "../../session/context";
import { Face } from "../../shared/board/pieces";
import type { Message, Notice, NoticeKind } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { t } from "../../shared/words/language";
import { tellNotice } from "../../shared/words/talk";
import { Lazy } from "../Lazy";
import { concernsMe, useLines } from "./hearing";

/** `brief` on the desk, where the field's row asks what was meant. */
export function ChatLine({ line, brief }: { line: Message | Notice; brief?: boolean }) {
  const at = useTable();
  if (line.type === "notice") return <p class="line notice">{tellNotice(line)}</p>;
  const label = at.table.watchers.find(({ member }) => member === line.member)?.label;
  const own =
    line.game === at.table.game ? at.own_lines.find(({ number }) => number === line.number) : undefined;
  return (
    <p class={classes("line", concernsMe(line, at) && "to-me")}>
      <Face of={at.table.seats.find(({ member }) => member === line.member)} />
      <span>
        <bdi class="speaker">{line.name}</bdi>{" "}
        {line.gallery && (
          <small>
            {label} {t("chat.gallery")}{" "}
          </small>
        )}
        {line.stand_in && <small>{t("chat.stand_in")} </small>}
        <span dir="auto">{line.text}</span>
        {line.member === at.you.member && (line.withdrawn || own) && (
          <Lazy feature="readings">{({ Reading }) => <Reading line={line} own={own} brief={brief} />}</Lazy>
        )}
      </span>
    </p>
  );
}

const SMALL_TALK: NoticeKind[] = ["joined", "watching", "started"];
const DEALS: NoticeKind[] = ["started", "redealt"];
const MOST_RECENT = 8;

/** As many of this game's last lines as fit whole. The newest comes first, and is drawn lowest. */
export function RecentChat() {
  const all = useLines();
  const dealtAt = all.findLastIndex((line) => line.type === "notice" && DEALS.includes(line.kind));
  const lines = all.filter(
    (line, index) => index >= dealtAt && (line.type !== "notice" || !SMALL_TALK.includes(line.kind)),
  );
  return (
    <div class="overheard">
      {lines
        .slice(-MOST_RECENT)
        .reverse()
        .map((line, age) => (
          <ChatLine key={lines.length - age} line={line} brief />
        ))}
    </div>
  );
}
