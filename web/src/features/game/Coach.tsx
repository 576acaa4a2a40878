import { useLayoutEffect, useRef } from "preact/hooks";
import { coaching, learn } from "../../session/coaching";
import { useGame } from "../../session/context";
import { Icon, type IconName } from "../../shared/art";
import { SLOTS } from "../../shared/rules";
import { IconButton } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

export function Warning({ icon, children }: { icon: IconName; children: string }) {
  return (
    <p class="coach warning" role="alert">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

/** Explains each kind of decision the first time that it comes, and always warns of Hitler's election. */
export function Coach({ claiming }: { claiming: boolean }) {
  const { board, prompt, rules, table, you } = useGame();
  const { on, learnt } = coaching.value;
  const { phase, chancellor } = board;
  const asked = prompt && phase !== "ended" ? phase : null;
  const overdue = asked && you.seat !== null && table.seats[you.seat]?.to_bot;
  const electsHitler =
    board.hitler_zone &&
    (asked === "nomination" ||
      (asked === "election" && chancellor !== null && !board.not_hitler.includes(chancellor)));

  const mayVeto = prompt?.actions.some(({ type }) => type === "propose_veto");
  const topic = mayVeto ? "propose_veto" : (asked ?? (claiming ? "claim" : null));
  const lesson = on && topic && !learnt.includes(topic) ? topic : null;

  // A lesson that a pause or a more urgent one pushed aside comes back, until its decision is made.
  const shown = useRef(new Set<NonNullable<typeof lesson>>()).current;
  useLayoutEffect(() => {
    if (lesson) shown.add(lesson);
    for (const each of shown) {
      const open = each === "claim" ? claiming : each === topic || table.paused;
      if (!open && shown.delete(each)) learn(each);
    }
  });
  useLayoutEffect(() => () => shown.forEach(learn), []);

  return (
    <div class="coaching">
      {overdue && <Warning icon="timer">{t("coach.overdue")}</Warning>}
      {asked === "election" && board.chaos_loses && board.tracker === SLOTS.tracker - 1 && (
        <Warning icon="fascistVictory">{t("coach.last_chance")}</Warning>
      )}
      {on && electsHitler && !overdue && (
        <Warning icon="hitlerZone">
          {t(asked === "election" ? "coach.hitler_vote" : "coach.hitler_pick")}
        </Warning>
      )}
      {lesson && (
        <p key={lesson} class="coach">
          <span>{t(`lesson.${lesson}`, { merlin: `${!!rules.merlin}`, loses: `${board.chaos_loses}` })}</span>
          <IconButton icon="check" label={t("coach.dismiss")} onClick={() => learn(lesson)} />
        </p>
      )}
    </div>
  );
}
