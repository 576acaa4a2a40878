import { useState } from "preact/hooks";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Chat } from "../talk/Chat";

export function TalkPanel() {
  const [showing, setShowing] = useState<"chat" | "log">("chat");
  return (
    <div class="panel paper talk-panel">
      <div class="panel-head">
        {(["chat", "log"] as const).map((part) => (
          <button key={part} type="button" aria-pressed={showing === part} onClick={() => setShowing(part)}>
            {t(`tab.${part}`)}
          </button>
        ))}
      </div>
      {showing === "chat" ? <Chat /> : <Lazy feature="log">{({ Log }) => <Log />}</Lazy>}
    </div>
  );
}
