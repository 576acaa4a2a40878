import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import type { Message } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { concernsMe, isFromBot, useLines, useNewMessages } from "./hearing";

const AT_ONCE = 3;

/** For screen readers: what people say, but of the bots' talk only what concerns this player. */
export function TalkAnnouncer() {
  const at = useTable();
  const lines = useLines();
  const [told, setTold] = useState<Message[]>([]);
  useNewMessages((messages) => {
    const worthTelling = messages.filter(
      (line) => line.member !== at.you.member && (!isFromBot(line, at) || concernsMe(line, at)),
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
