import type { News } from "../../session/view";
import type { Mood } from "../../shared/board/Seats";

/** Everybody takes the news as a Liberal would, or by what they did in public. */
function takes(news: News, seat: number): Mood | undefined | null {
  switch (news.type) {
    case "nominated":
      return seat === news.chancellor ? "glad" : undefined;
    case "ballots_revealed":
      return news.ballots[seat] === null ? undefined : news.ballots[seat] === news.elected ? "glad" : "glum";
    case "enacted":
      return news.chaos ? "startled" : news.policy === "liberal" ? "glad" : "glum";
    case "conflict":
      return news.seats.includes(seat) ? "startled" : undefined;
    case "investigated":
      return seat === news.target ? "startled" : undefined;
    case "executed":
      return seat === news.target ? undefined : "startled";
    default:
      return null;
  }
}

export const moodAfter = (news: News[], seat: number) =>
  news.map((one) => takes(one, seat)).findLast((mood) => mood !== null) ?? undefined;
