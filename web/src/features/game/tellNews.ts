import type { News } from "../../session/view";
import type { Round } from "../../shared/protocol";
import { type Namer, tell } from "../../shared/words/events";
import { listOf, t } from "../../shared/words/language";
import { tellNotice } from "../../shared/words/talk";

export function tellNews(news: News, name: Namer, rounds: Round[]): string | null {
  if (news.type === "notice") return tellNotice(news);
  if (news.type !== "conflict") return tell(news, name, rounds);
  return t("ribbon.conflict", { round: news.round, names: listOf(news.seats.map(name)) });
}
