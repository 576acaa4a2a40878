import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useFetched } from "../../shared/http/useFetched";
import type { Replay } from "../../shared/protocol";
import { Button, IconButton } from "../../shared/ui/controls";
import { Pending } from "../../shared/ui/Pending";
import { Scroller } from "../../shared/ui/Scroller";
import { useRequest } from "../../shared/ui/useRequest";
import type { Namer } from "../../shared/words/events";
import { isolate, t } from "../../shared/words/language";
import { Chances } from "./Chances";
import { MomentInFull, MomentLine } from "./MomentText";
import { type Moment, momentsOf, openingOf } from "./moments";
import { playOn, type Source } from "./source";

interface Props {
  replay: Replay;
  source: Source;
  /** All who played the viewpoint's seat. */
  players: string;
  name: Namer;
  onMove(step: number): void;
  /** With the step at which the story opens, which changes when the review comes. */
  onOpen(step: number): void;
}

/** One moment in full, and the outline of them all. It tells every secret, whatever the board shows. */
export function GameStory({ replay, source, players, name, onMove, onOpen }: Props) {
  const { seat } = replay;
  const fetched = useFetched(async () => (seat === null ? undefined : source.review(seat)), []);
  const [chosen, setChosen] = useState<string | null>(null);
  const [every, setEvery] = useState(false);
  const card = useRef<HTMLElement>(null);
  const { run } = useRequest();

  const review = fetched.value;
  const moments = momentsOf(replay, review, every);
  const opening = openingOf(review);
  const moment = moments.find(({ id }) => id === chosen) ?? moments.find(({ id }) => id === opening);
  useLayoutEffect(() => {
    if (moment && chosen === null) onOpen(moment.step);
  }, [review]);
  if (!moment) return null;

  const at = moments.indexOf(moment);
  const waiting = seat !== null && !review && chosen === null;
  const told = { replay, review, name };
  const lies = moments.filter(({ kind }) => kind === "lie");
  function show(next?: Moment) {
    if (!next) return;
    setChosen(next.id);
    onMove(next.step);
    card.current?.scrollIntoView({ block: "nearest" });
  }
  function title({ id, kind, round }: Moment) {
    if (waiting) return t("replay.story");
    if (kind === "end") return t(review?.decider ? "review.decided" : "review.end");
    return id === opening ? t("review.turning_point") : t("round.number", { round });
  }

  return (
    <div class="game-story">
      <section class="panel paper moment" ref={card} aria-labelledby="moment">
        <header>
          <h2 id="moment">{title(moment)}</h2>
          <IconButton icon="earlier" label={t("review.previous")} onClick={() => show(moments.at(at - 1))} />
          <span>{`${at + 1}/${moments.length}`}</span>
          <IconButton
            icon="later"
            label={t("review.next")}
            onClick={() => show(moments[at + 1] ?? moments[0])}
          />
        </header>
        <div class="moment-text" aria-live="polite">
          {waiting ? (
            <Pending of={fetched} waiting={t("review.waiting")} />
          ) : (
            <MomentInFull moment={moment} {...told} />
          )}
        </div>
        <div class="row">
          {moment.kind === "move" && seat !== null && (
            <Button look="small" onClick={() => run(() => playOn(source, seat, moment.move.event))}>
              {t("review.retry")}
            </Button>
          )}
          {lies.length > 0 ? (
            <Button
              look="small"
              onClick={() => show(lies.find((lie) => moments.indexOf(lie) > at) ?? lies[0])}
            >
              {t(moment.kind === "lie" && lies.length > 1 ? "review.next_lie" : "review.lies", {
                lies: lies.length,
              })}
            </Button>
          ) : (
            <p class="hint">{t("replay.no_lies")}</p>
          )}
        </div>
      </section>
      <div class="panel paper outline">
        <h2 class="panel-head">{t("replay.story")}</h2>
        <Scroller label={t("replay.story")}>
          <ol>
            {moments.map((one) => (
              <li key={one.id}>
                <button type="button" aria-current={one === moment} onClick={() => show(one)}>
                  <b>
                    <span class="unseen">{t("round.name")} </span>
                    {one.round}
                  </b>
                  <MomentLine moment={one} {...told} />
                </button>
              </li>
            ))}
          </ol>
          <div class="stack padded">
            {replay.preset === "custom" && <p class="hint">{t("review.ungraded")}</p>}
            {replay.preset !== "custom" && seat === null && <p class="hint">{t("review.pick")}</p>}
            {review && review.moves.length > 0 && (
              <>
                <h3>{t("review.of", { name: isolate(players) })}</h3>
                <Chances review={review} />
                <Button look="small" pressed={every} onClick={() => setEvery(!every)}>
                  {t("review.all")}
                </Button>
                {every && <p class="hint">{t("review.unmarked")}</p>}
              </>
            )}
          </div>
        </Scroller>
      </div>
    </div>
  );
}
