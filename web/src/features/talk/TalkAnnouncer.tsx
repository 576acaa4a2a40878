import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import type { Line, Message } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { concernsMe, isFromBot, useLines, useNewMessages } from "./hearing";

const AT_ONCE = 3;
/** So many lines after the player’s own may be answers to it. */
const ANSWERS = 2;

/** For screen readers: what people say, but of the bots' talk only what concerns or answers this player. */
export function TalkAnnouncer() {
  const at = useTable();
  const lines = useLines();
  const [told, setTold] = useState<Message[]>([]);
  const isMine = (line: Line) => line.type === "message" && line.member === at.you.member;
  useNewMessages((messages) => {
    const answers = (line: Message) => {
      const place = lines.indexOf(line);
      return lines.slice(Math.max(0, place - ANSWERS), place).some(isMine);
    };
    const worthTelling = messages.filter(
      (line) => !isMine(line) && (!isFromBot(line, at) || concernsMe(line, at) || answers(line)),
    );
    if (worthTelling.length) setTold(worthTelling.slice(-AT_ONCE));
  });
  return (
    <div class="unseen" role="log" aria-label={t("tab.chat")}>
      {told.map(
        (line) =>
          lines.includes(line) && (
            <p key={line}>
              <bdi>{line.name}</bdi>: {line.text}
            </p>
          ),
      )}
    </div>
  );
}
