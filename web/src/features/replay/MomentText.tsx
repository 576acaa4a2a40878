import { authorOf, tellCredited } from "../../session/holders";
import { Person, Story } from "../../shared/board/pieces";
import type { Replay, Review, Testimony } from "../../shared/protocol";
import type { Namer } from "../../shared/words/events";
import { isolate, t } from "../../shared/words/language";
import { GradeTag, Lesson, WhatDecided } from "../review/Lesson";
import { tellDeed } from "../review/words";
import type { Moment } from "./moments";

interface Props {
  moment: Moment;
  replay: Replay;
  review?: Review;
  name: Namer;
}

const liar = (replay: Replay, { round, seat, about }: Testimony) => authorOf(replay, round, seat, about);

const Versions = ({ of: { about, claimed, saw } }: { of: Testimony }) => (
  <>
    <span class="told">
      {t("ledger.claims")} <Story about={about} saw={claimed ?? []} />
    </span>
    <span class="told">
      {t("ledger.truth")} <Story about={about} saw={saw} />
    </span>
  </>
);

const tellEnd = ({ outcome }: Replay) =>
  outcome ? `${t(`winner.${outcome.winner}`)} ${t(`reason.${outcome.reason}`)}` : t("replay.abandoned");

/** A moment as a line of the story's outline. */
export function MomentLine({ moment, replay, name }: Props) {
  switch (moment.kind) {
    case "move":
      return (
        <span>
          {tellDeed(moment.move, name)} <GradeTag of={moment.move.grade} />
        </span>
      );
    case "lie":
      return (
        <span class="lie-row">
          <Person is={liar(replay, moment.lie)} />
          <Versions of={moment.lie} />
        </span>
      );
    case "highlight":
      return <span>{tellCredited(replay, moment.highlight)}</span>;
    case "end":
      return <span>{tellEnd(replay)}</span>;
  }
}

export function MomentInFull({ moment, replay, review, name }: Props) {
  switch (moment.kind) {
    case "move": {
      if (!review) return null;
      const setback = moment.move === review.moves[review.setback ?? -1];
      return (
        <>
          <Lesson move={moment.move} review={review} name={name} />
          {setback && <p>{t("review.setback", { round: moment.round })}</p>}
        </>
      );
    }
    case "lie": {
      const { lie } = moment;
      const own = review?.seat === lie.seat && review.lies.find(({ round }) => round === lie.round);
      const role = replay.roles[lie.seat];
      return (
        <>
          <p class="deed">
            {t("review.lied", { name: isolate(liar(replay, lie).name), role: role ? t(`role.${role}`) : "" })}
          </p>
          <p class="lie-row">
            <Versions of={lie} />
          </p>
          {own && <p class="sequel">{t(own.believed ? "review.believed" : "review.doubted")}</p>}
        </>
      );
    }
    case "highlight":
      return <p class="deed">{tellCredited(replay, moment.highlight)}</p>;
    case "end":
      return (
        <>
          {review && <WhatDecided review={review} name={name} />}
          <p class={review?.decider ? "sequel" : "deed"}>{tellEnd(replay)}</p>
        </>
      );
  }
}
