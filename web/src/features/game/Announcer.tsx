import { useEffect, useRef, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import { play, vibrate } from "../../shared/browser/sound";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { tellNews } from "./tellNews";

const KEPT = 12;

/** Tells what happens to those who aren't looking: by screen reader, sound and vibration. */
export function Announcer() {
  const { news, prompt, scene, table, you } = useGame();
  const [arrivedAt] = useState(news.length);
  const heard = useRef(arrivedAt);

  useEffect(() => {
    const mine = [you, ...you.sharers].map(({ seat }) => table.seats[seat ?? -1]?.name);
    const nudge = news
      .slice(heard.current)
      .find((item) => item.type === "notice" && item.kind === "nudged" && mine.includes(item.other ?? ""));
    heard.current = news.length;
    if (nudge) {
      toast(tellNews(nudge, news, scene) ?? "");
      play("turn");
      vibrate();
    }
  }, [news.length]);

  useEffect(() => {
    if (!prompt) return;
    play("turn");
    vibrate();
  }, [prompt?.id]);

  // What came before a new deal names seats that may have changed hands.
  const dealtAt = news.findLastIndex((item) => item.type === "round_began" && item.round === 1);
  const from = Math.max(arrivedAt, dealtAt, news.length - KEPT);
  return (
    <div class="unseen" role="log" aria-label={t("announcer.label")}>
      {news.slice(from).map((item, index) => (
        <p key={from + index}>{tellNews(item, news, scene)}</p>
      ))}
      {prompt && <p key={prompt.id}>{t("turn.title")}</p>}
    </div>
  );
}
