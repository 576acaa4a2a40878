import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { Speaker } from "../../shared/browser/speaker";
import { stored } from "../../shared/browser/stored";
import { Switch } from "../../shared/ui/controls";
import { language, t } from "../../shared/words/language";
import { isFromBot, useNewMessages } from "../talk/hearing";

const readAloud = stored("read-aloud", false);

function Voices() {
  const at = useGame();
  const [speaker] = useState(() => new Speaker());
  useEffect(() => {
    // Chrome starts to load its voices only when it is first asked for them.
    speechSynthesis.getVoices();
    return () => speaker.stop();
  }, []);
  useNewMessages((messages) => {
    const line = messages.findLast((message) => isFromBot(message, at));
    const seat = at.table.seats[line?.seat ?? -1];
    if (line?.text && seat) speaker.say(line.text, seat.portrait, language());
  });
  return null;
}

export function ReadAloud() {
  const { table } = useGame();
  if (!("speechSynthesis" in window) || !table.seats.some(({ bot }) => bot)) return null;
  return (
    <>
      <Switch
        label={t("tv.read_aloud")}
        on={readAloud.value}
        onChange={(on) => {
          readAloud.value = on;
        }}
      />
      {readAloud.value && <Voices />}
    </>
  );
}
