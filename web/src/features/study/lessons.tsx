import { useState } from "preact/hooks";
import { Icon } from "../../shared/art";
import { Link } from "../../shared/browser/router";
import { stored } from "../../shared/browser/stored";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Lesson, LessonId } from "../../shared/protocol";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { type Key, t } from "../../shared/words/language";
import { Choices, isRight } from "./Choices";
import { Exercise, playersOf } from "./Exercise";

const LESSONS: LessonId[] = ["first_game", "deck", "conflicts", "fascist", "hitler"];
const finished = stored<LessonId[]>("lessons", []);

export function LessonList() {
  return (
    <Page title={t("nav.learn")}>
      <p class="lead">{t("learn.lead")}</p>
      <div class="stack narrow">
        {LESSONS.map((id) => (
          <Link key={id} to={`/learn/${id}`} class={id === "first_game" ? "button primary" : "button"}>
            {t(`course.${id}`)}
            {finished.value.includes(id) && (
              <>
                <Icon name="check" />
                <span class="unseen">{t("learn.done")}</span>
              </>
            )}
          </Link>
        ))}
      </div>
    </Page>
  );
}

export function LessonScreen({ id }: { id: string }) {
  const fetched = useFetched(() => api<Lesson>(`/lessons/${id}`), [id]);
  const [{ at, right, slips }, setState] = useState({ at: 0, right: false, slips: 0 });
  const lesson = fetched.value;
  const step = lesson?.steps[at];
  if (!lesson || !step) {
    return (
      <Page title={t("nav.learn")}>
        <Pending of={fetched} />
      </Page>
    );
  }
  const { key, situation, question } = step;
  const last = at === lesson.steps.length - 1;
  const following = LESSONS[LESSONS.indexOf(lesson.id) + 1];
  const asking = question.options.length > 0 && !right;

  function answer(given: number[]) {
    const correct = isRight(question, given);
    setState({ at, right: correct, slips: correct ? 0 : slips + 1 });
    if (correct && last && lesson) finished.value = [...new Set([...finished.value, lesson.id])];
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
        <Button look="primary" onClick={() => setState({ at: at + 1, right: false, slips: 0 })}>
          {t("learn.on")}
        </Button>
      )}
      {!asking && last && (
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
    </Exercise>
  );
}
