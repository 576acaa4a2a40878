import type { GameEvent, Party, Round, Subject } from "../protocol";
import { cardShownIn } from "../rules";
import { t } from "./language";

/** A seat's name, ready to stand in a sentence. */
export type Namer = (seat: number | null) => string;

export const tilesInWords = (tiles: Party[]) => tiles.map((party) => t(`tile.${party}`)).join(", ");

/** The pieces that each kind of sighting shows. */
export const SEEN_AS: Record<Subject, "tiles" | "membership"> = {
  president_hand: "tiles",
  chancellor_hand: "tiles",
  peek: "tiles",
  top_tile: "tiles",
  investigation: "membership",
};

export const storyInWords = (about: Subject, saw: Party[]) =>
  SEEN_AS[about] === "membership" ? saw.map((party) => t(`role.${party}`)).join() : tilesInWords(saw);

export function tally(ballots: (boolean | null)[]) {
  const count = (ja: boolean) => ballots.filter((ballot) => ballot === ja).length;
  return { ja: count(true), nein: count(false) };
}

/** The public side of an event. It never words a secret field, so it is safe to read aloud. */
export function tell(event: GameEvent, name: Namer, rounds: Round[] = []): string | null {
  const president = "president" in event ? name(event.president) : "";
  switch (event.type) {
    case "voted":
      return null;
    case "round_began":
      return t("event.round_began", { round: event.round, president });
    case "nominated":
    case "passed":
      return t(`event.${event.type}`, { president, chancellor: name(event.chancellor) });
    case "ballots_revealed":
      return t(event.elected ? "event.elected" : "event.rejected", tally(event.ballots));
    case "drew":
    case "peeked":
    case "saw_top_tile":
      return t(`event.${event.type}`, { president });
    case "veto_proposed":
      return t("event.veto_proposed", { chancellor: name(event.chancellor) });
    case "veto_answered":
      return t(event.agreed ? "event.veto_agreed" : "event.veto_refused", { president });
    case "enacted":
      return t(event.chaos ? "event.chaos" : "event.enacted", { party: event.policy });
    case "shuffled":
      return t("event.shuffled");
    case "power_granted":
      return t("event.power_granted", { president, power: t(`power.${event.power}`) });
    case "investigated":
    case "special_election_called":
    case "executed":
    case "loyalty_shown":
      return t(`event.${event.type}`, { president, target: name(event.target) });
    case "kept_or_dropped":
      return t(event.dropped ? "event.dropped" : "event.kept", { president });
    case "assassination_began":
      return t("event.assassination_began", { name: name(event.hitler) });
    case "assassinated":
      return t("event.assassinated", { name: name(event.hitler), target: name(event.target) });
    case "claimed":
      return t(`event.claimed.${event.about}`, {
        name: name(event.seat),
        round: event.round,
        target: name(cardShownIn(rounds.find(({ number }) => number === event.round))),
        story: storyInWords(event.about, event.saw),
      });
    case "ended":
      return `${t(`winner.${event.outcome.winner}`)} ${t(`reason.${event.outcome.reason}`)}`;
  }
}
