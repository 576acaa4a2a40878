import { useEffect, useState } from "preact/hooks";
import { lessonsDone } from "../../session/progress";
import { Icon } from "../../shared/art";
import { Link } from "../../shared/browser/router";
import { stored } from "../../shared/browser/stored";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Lesson, LessonId } from "../../shared/protocol";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { type Key, t } from "../../shared/words/language";
import { Choices, isRight } from "./Choices";
import { Exercise, playersOf } from "./Exercise";

const LESSONS: LessonId[] = ["first_game", "deck", "conflicts", "fascist", "hitler"];
const START = { at: 0, right: false };

/** How far a lesson has come. */
const placeIn = (id: string) => stored(`lesson:${id}`, START);

export function LessonList() {
  return (
    <Page title={t("nav.learn")}>
      <p class="lead">{t("learn.lead")}</p>
      <div class="stack narrow">
        {LESSONS.map((id) => (
          <Link key={id} to={`/learn/${id}`} class={id === "first_game" ? "button primary" : "button"}>
            {t(`course.${id}`)}
            {lessonsDone.value.includes(id) && (
              <>
                <Icon name="check" />
                <span class="unseen">{t("learn.done")}</span>
              </>
            )}
          </Link>
        ))}
        <h2 class="divider">{t("learn.more")}</h2>
        <Link to="/puzzles" class="button">
          {t("nav.puzzles")}
        </Link>
        <Link to="/rules" class="button">
          {t("nav.rules")}
        </Link>
      </div>
    </Page>
  );
}

export function LessonScreen({ id }: { id: string }) {
  const fetched = useFetched(() => api<Lesson>(`/lessons/${id}`), [id]);
  const [resumedAt] = useState(placeIn(id).value.at);
  const [slips, setSlips] = useState(0);
  const lesson = fetched.value;
  const place = placeIn(id);
  // A later release may have fewer steps.
  const { at, right } = lesson?.steps[place.value.at] ? place.value : START;
  const step = lesson?.steps[at];
  const asking = !!step?.question.options.length && !right;
  const last = at + 1 === lesson?.steps.length;
  const over = last && !asking;
  useEffect(() => {
    if (!over) return undefined;
    lessonsDone.value = [...new Set([...lessonsDone.value, lesson.id])];
    return restart;
  }, [over]);
  function restart() {
    place.value = START;
    setSlips(0);
  }
  if (!lesson || !step) {
    return (
      <Page title={t("nav.learn")}>
        <Pending of={fetched} />
      </Page>
    );
  }
  const { key, situation, question } = step;
  const following = LESSONS[LESSONS.indexOf(lesson.id) + 1];

  function goOn() {
    place.value = { at: at + 1, right: false };
  }

  function answer(given: number[]) {
    const correct = isRight(question, given);
    place.value = { at, right: correct };
    setSlips(correct ? 0 : slips + 1);
  }
  return (
    <Exercise
      title={t(`course.${lesson.id}`)}
      detail={`${at + 1}/${lesson.steps.length}`}
      back={{ to: "/learn", label: t("nav.learn") }}
      situation={situation}
      heading={right ? `${t("puzzle.right")} ${t(`taught.${key}` as Key)}` : t(`teach.${key}` as Key)}
    >
      <p role="status">{slips > 0 && t("learn.again")}</p>
      {asking && (
        <Choices
          key={`${at}.${slips}`}
          question={question}
          players={playersOf(situation)}
          onAnswer={answer}
        />
      )}
      {!asking && !last && (
        <Button look="primary" onClick={goOn}>
          {t("learn.on")}
        </Button>
      )}
      {over && (
        <div class="row">
          <Link to="/solo" class="button primary">
            {t("solo.play")}
          </Link>
          {following && (
            <Link to={`/learn/${following}`} class="button">
              {t(`course.${following}`)}
            </Link>
          )}
        </div>
      )}
      {at > 0 && at === resumedAt && !right && !over && (
        <ConfirmButton
          look="small"
          label={t("learn.restart")}
          consequence={t("learn.restart_consequence")}
          onConfirm={restart}
        />
      )}
    </Exercise>
  );
}
