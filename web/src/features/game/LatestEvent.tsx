import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../session/context";
import type { News } from "../../session/view";
import { Icon } from "../../shared/art";
import { namerOf } from "../../shared/board/authors";
import { Story } from "../../shared/board/pieces";
import type { Claimed } from "../../shared/protocol";
import { cardShownIn, powerShowing } from "../../shared/rules";
import { classes } from "../../shared/ui/classes";
import { t } from "../../shared/words/language";
import { tellNews } from "./tellNews";

const DWELL_MS = 1300;
const HURRIED_MS = 600;
const CONFLICT_MS = 3000;
const LONGEST_BACKLOG = 5;
/** More letters than these take two lines on a phone. */
const ONE_LINE = 42;

/** The desk already says these, or nobody needs telling. */
const ROUTINE: News["type"][] = ["voted", "drew", "passed", "power_granted", "saw_top_tile"];

const isNews = (event: News) =>
  event.type === "round_began" ? event.round === 1 : !ROUTINE.includes(event.type);

function tone(event: News): string {
  if (event.type === "enacted") return event.policy;
  if (event.type === "ballots_revealed") return event.elected ? "elected" : "rejected";
  return ["executed", "conflict", "assassination_began"].includes(event.type) ? "fascist" : "";
}

/** A claim is drawn as tiles. */
function Headline({ event }: { event: News }) {
  const { news, rounds, scene } = useGame();
  const claim = event.type === "claimed" && event;
  function introduce(claimed: Claimed) {
    const { about, round, seat } = claimed;
    const name = namerOf(scene, claimed, round);
    const target = cardShownIn(rounds[round - 1]);
    if (about === "investigation")
      return t("ribbon.investigation", { name: name(seat), target: name(target) });
    const power = powerShowing(about);
    const topic = power ? t(`power.${power}`) : t("round.number", { round });
    return t("ribbon.claim", { topic, name: name(seat) });
  }
  const words = (claim ? introduce(claim) : tellNews(event, news, scene)) ?? "";
  return (
    <p class={classes(tone(event), words.length > ONE_LINE && "long")}>
      {event.type === "conflict" && <Icon name="conflict" />}
      <span>{words}</span>
      {claim && <Story about={claim.about} saw={claim.saw} />}
    </p>
  );
}

/** One headline at a time, each held long enough to read even when bots move faster than that. */
export function LatestEvent() {
  const { news: everything } = useGame();
  const news = everything.filter(isNews);
  const latest = news.length - 1;
  const [shown, setShown] = useState({ index: latest, since: 0 });
  const backlog = latest - shown.index;

  useEffect(() => {
    if (backlog <= 0) return undefined;
    const index = Math.max(shown.index + 1, latest - LONGEST_BACKLOG);
    const dwell = news[shown.index]?.type === "conflict" ? CONFLICT_MS : backlog > 2 ? HURRIED_MS : DWELL_MS;
    const due = shown.since + dwell - performance.now();
    const waiting = setTimeout(() => setShown({ index, since: performance.now() }), due);
    return () => clearTimeout(waiting);
  }, [shown, backlog]);

  const event = news[shown.index];
  return <div class="newswire">{event && <Headline key={shown.index} event={event} />}</div>;
}
