import { useTable } from "../../session/context";
import { mutes } from "../../session/mutes";
import { Face } from "../../shared/board/pieces";
import type { Line, NoticeKind } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { tellNotice } from "../../shared/words/talk";

/** The chat that this screen shows. The players can see a TV, so it keeps the gallery's talk from them. */
export function useLines(): Line[] {
  const { chat, table, tv } = useTable();
  const muted = mutes(useTable());
  const hideGallery = tv && table.stage === "playing";
  return chat.filter((line) => {
    if (line.type === "notice") return true;
    if (line.type === "reread") return false;
    return !muted.has(line.member) && !(hideGallery && line.gallery);
  });
}

export function ChatLine({ line }: { line: Line }) {
  const { seats } = useTable().table;
  if (line.type === "notice") return <p class="line notice">{tellNotice(line)}</p>;
  if (line.type === "reread") return null;
  return (
    <p class="line">
      <Face of={seats.find(({ member }) => member === line.member)} />
      <span>
        <bdi class="speaker">{line.name}</bdi> {line.gallery && <small>{t("chat.gallery")} </small>}
        {line.stand_in && <small>{t("chat.stand_in")} </small>}
        <span dir="auto">{line.text}</span>
      </span>
    </p>
  );
}

const SMALL_TALK: NoticeKind[] = ["joined", "watching", "started"];
const DEALS: NoticeKind[] = ["started", "redealt"];

/** The last few lines of this game, for a screen on which the chat itself is out of sight. */
export function RecentChat({ count }: { count: number }) {
  const all = useLines();
  const dealtAt = all.findLastIndex((line) => line.type === "notice" && DEALS.includes(line.kind));
  const lines = all.filter(
    (line, index) => index >= dealtAt && (line.type !== "notice" || !SMALL_TALK.includes(line.kind)),
  );
  const from = Math.max(0, lines.length - count);
  return (
    <div class="overheard">
      {lines.slice(from).map((line, index) => (
        <ChatLine key={from + index} line={line} />
      ))}
    </div>
  );
}
