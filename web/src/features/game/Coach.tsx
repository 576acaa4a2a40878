import { useLayoutEffect, useRef } from "preact/hooks";
import { coaching, learn } from "../../session/coaching";
import { useGame } from "../../session/context";
import { Icon, type IconName } from "../../shared/art";
import { SLOTS } from "../../shared/rules";
import { IconButton } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";

interface Props {
  /** Whether the desk shows the decision. */
  deciding: boolean;
  /** Whether a claim is open, and whether there is room to explain it. */
  claim: "none" | "open" | "explained";
}

/** At most one note: the gravest warning, or else a lesson the first time that its kind of decision comes. */
export function Coach({ deciding, claim }: Props) {
  const { board, prompt, rules, table, you } = useGame();
  const { on, learnt } = coaching.value;
  const { phase, chancellor } = board;
  const asked = prompt && phase !== "ended" ? phase : null;
  const electing = deciding && asked === "election";

  function gravest(): [IconName, string] | undefined {
    if (you.seat === null) return undefined;
    if (!board.alive.includes(you.seat) && phase !== "assassination") return ["dead", t("desk.executed")];
    if (asked && table.seats[you.seat]?.to_bot) return ["timer", t("coach.overdue")];
    if (electing && board.chaos_loses && board.tracker === SLOTS.tracker - 1)
      return ["fascistVictory", t("coach.last_chance")];
    if (!on || !deciding || !board.hitler_zone) return undefined;
    if (electing && chancellor !== null && !board.not_hitler.includes(chancellor))
      return ["hitlerZone", t("coach.hitler_vote")];
    return asked === "nomination" ? ["hitlerZone", t("coach.hitler_pick")] : undefined;
  }
  const warning = gravest();

  const decision = prompt?.actions.some(({ type }) => type === "propose_veto") ? "propose_veto" : asked;
  const topic = (deciding && decision) || (claim === "explained" ? "claim" : null);
  const lesson = on && !warning && topic && !learnt.includes(topic) ? topic : null;

  // A lesson that a pause or a more urgent one pushed aside comes back, until its decision is made.
  const shown = useRef(new Set<NonNullable<typeof lesson>>()).current;
  useLayoutEffect(() => {
    if (lesson) shown.add(lesson);
    for (const each of shown) {
      const open = each === "claim" ? claim !== "none" : each === decision || table.paused;
      if (!open && shown.delete(each)) learn(each);
    }
  });
  useLayoutEffect(() => () => shown.forEach(learn), []);

  if (warning) {
    const [icon, text] = warning;
    return (
      <p key={text} class="coach warning" role="alert">
        <Icon name={icon} />
        <span>{text}</span>
      </p>
    );
  }
  return (
    lesson && (
      <p key={lesson} class="coach">
        <span>{t(`lesson.${lesson}`, { merlin: `${!!rules.merlin}`, loses: `${board.chaos_loses}` })}</span>
        <IconButton icon="check" label={t("coach.dismiss")} onClick={() => learn(lesson)} />
      </p>
    )
  );
}
