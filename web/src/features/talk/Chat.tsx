import type { ComponentChildren } from "preact";
import { useTable } from "../../session/context";
import { Scroller } from "../../shared/ui/Scroller";
import { listOf, t } from "../../shared/words/language";
import { useLines, useTypists } from "./hearing";
import { ChatLine, RecentChat } from "./lines";
import { Reply } from "./Reply";

function Typists() {
  const { name } = useTable();
  const names = useTypists().map(name);
  return (
    <p class="typists">
      {names.length > 0 && t("chat.typing", { names: listOf(names), count: names.length })}
    </p>
  );
}

export function Chat() {
  const { board, you } = useTable();
  const lines = useLines();
  const own = lines.findLast((line) => line.type === "message" && line.member === you.member);
  return (
    <>
      <Scroller label={t("chat.messages")} follow returnOn={own}>
        {/* In a game there is too much talk to read it all out, so the announcer chooses. */}
        <div role="log" aria-live={board ? "off" : "polite"}>
          {lines.map((line, index) => (
            <ChatLine key={index} line={line} />
          ))}
        </div>
      </Scroller>
      <Typists />
      <Reply />
    </>
  );
}

interface Props {
  /** Under something else, in as little as one row. */
  strip?: boolean;
  /** Shows until somebody speaks. In a strip it stands beside the field. */
  children?: ComponentChildren;
}

/** The latest lines and a reply, while the chat is out of sight. */
export function TableTalk({ strip, children }: Props) {
  return (
    <div class={strip ? "table-talk strip" : "table-talk"}>
      <RecentChat />
      {children}
      <Reply brief fieldOnly={strip} />
    </div>
  );
}
