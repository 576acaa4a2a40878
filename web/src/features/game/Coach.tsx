import { useEffect } from "preact/hooks";
import { coaching, learn } from "../../session/coaching";
import { useGame } from "../../session/context";
import { Icon, type IconName } from "../../shared/art";
import { IconButton } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

function Warning({ icon, children }: { icon: IconName; children: string }) {
  return (
    <p class="coach warning" role="alert">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

/** Explains each kind of decision the first time that it comes, and always warns of Hitler's election. */
export function Coach({ claiming }: { claiming: boolean }) {
  const { board, prompt, table, you } = useGame();
  const { on, learnt } = coaching.value;
  const { phase, chancellor } = board;
  const asked = prompt && phase !== "ended" ? phase : null;

  const electsHitler =
    board.hitler_zone &&
    (asked === "nomination" ||
      (asked === "election" && chancellor !== null && !board.not_hitler.includes(chancellor)));
  const topic = asked ?? (claiming ? "claim" : null);
  // With both a decision and a claim on it, a phone's desk has no room for a lesson.
  const lesson =
    on && topic && !learnt.includes(topic) && !electsHitler && !(asked && claiming) ? topic : null;

  useEffect(() => (lesson ? () => learn(lesson) : undefined), [lesson]);

  if (asked && you.seat !== null && table.seats[you.seat]?.to_bot) {
    return <Warning icon="timer">{t("coach.overdue")}</Warning>;
  }
  if (on && electsHitler) {
    return (
      <Warning icon="hitlerZone">
        {t(asked === "election" ? "coach.hitler_vote" : "coach.hitler_pick")}
      </Warning>
    );
  }
  if (!lesson) return null;
  return (
    <p class="coach">
      <span>{t(`lesson.${lesson}`)}</span>
      <IconButton icon="check" label={t("coach.dismiss")} onClick={() => learn(lesson)} />
    </p>
  );
}
