import type { News } from "../../session/view";
import { type Namer, tell } from "../../shared/words/events";
import { tellNotice } from "../../shared/words/talk";

export const tellNews = (news: News, name: Namer) =>
  news.type === "notice" ? tellNotice(news) : tell(news, name);
