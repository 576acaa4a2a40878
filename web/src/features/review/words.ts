import type { Action, Decider, Grade, GradedMove, Review } from "../../shared/protocol";
import { type Namer, storyInWords } from "../../shared/words/events";
import { percent, t } from "../../shared/words/language";

/** Which sentence tells of an action. */
function deed(action: Action) {
  switch (action.type) {
    case "vote":
      return action.ja ? "ja" : "nein";
    case "answer_veto":
      return action.agree ? "agree_veto" : "refuse_veto";
    case "nominate":
    case "investigate":
    case "call_special_election":
    case "execute":
    case "discard":
    case "enact":
    case "propose_veto":
    case "claim":
      return action.type;
    default:
      // Forced, or of a variant, and so never graded.
      return "other";
  }
}

const particulars = (action: Action, name: Namer) => ({
  name: "target" in action ? name(action.target) : "",
  party: "policy" in action ? action.policy : "",
  story: action.type === "claim" ? storyInWords(action.about, action.saw) : "",
});

export function tellDeed({ grade: { action, round }, government }: GradedMove, name: Namer): string {
  const [president = null, chancellor = null] = government;
  const facts = { round, president: name(president), chancellor: name(chancellor) };
  return t(`did.${deed(action)}`, { ...particulars(action, name), ...facts });
}

const isCostly = ({ verdict }: Grade) => verdict === "mistake" || verdict === "blunder";

/** What was better and why, or why nothing was. */
export function tellGrade(grade: Grade, name: Namer): string {
  const { best, chance, loss, gain, ground, verdict } = grade;
  if (verdict === "good")
    return t("review.good", { chance: percent(chance), otherwise: percent(Math.max(0, chance - gain)) });
  if (!isCostly(grade)) return t("review.fine");
  const better = t(`better.${deed(best)}`, particulars(best, name));
  const why =
    ground &&
    t(`ground.${ground.kind}`, {
      name: name(ground.seat),
      other: name(ground.other),
      round: ground.round ?? 0,
    });
  const odds = t("review.odds", { better: percent(chance + loss), chance: percent(chance) });
  return [better, why, ground?.kind !== "wins" && odds].filter(Boolean).join(" ");
}

/** Where the result and the grade point opposite ways, it says so. */
export function tellSequel({ sequel, grade }: GradedMove, { won }: Review, name: Namer): string {
  if (!sequel) return "";
  const lines = sequel.unmasked.map(({ seat, role }) => t("sequel.role", { name: name(seat), role }));
  if (sequel.kind) lines.push(t(`sequel.${sequel.kind}`));
  if (sequel.ended) {
    lines.push(t(won ? "sequel.won" : "sequel.lost"));
    if (won && isCostly(grade)) lines.push(t("sequel.lucky"));
    if (!won && !isCostly(grade)) lines.push(t("sequel.unlucky"));
  }
  return lines.join(" ");
}

export function tellDecider(decider: Decider, name: Namer): string {
  const { kind, round, seat, other, party, liberal_jas, by_luck, by_choice } = decider;
  const facts = { round, name: name(seat), other: name(other), party: party ?? "", jas: liberal_jas };
  const how = t(`decider.${kind}`, facts);
  return party ? `${how} ${t("decider.track", { party, luck: by_luck, choice: by_choice })}` : how;
}
