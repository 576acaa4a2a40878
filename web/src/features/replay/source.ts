import { openTable } from "../../session/admission";
import { playerName, tokenFor } from "../../session/identity";
import { rolesKnown } from "../../session/playNow";
import { navigate } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import type { Review } from "../../shared/protocol";
import { t } from "../../shared/words/language";

/** Where a replay's game comes from. */
export interface Source {
  review(seat: number): Promise<Review>;
  file(): Promise<Blob>;
  index: number;
  /** To pass the game on. */
  link?(): Promise<string>;
}

/** Opens a table at that event of the game. */
export async function playOn(source: Source, seat: number, event: number) {
  const body = await source.file();
  const code = await openTable(playerName.value.trim() || t("front.default_name"), "alone");
  const query = `seat=${seat}&event=${event}&index=${source.index}`;
  await api(`/tables/${code}/practice?${query}`, { body, bearer: tokenFor(code).value });
  rolesKnown(code).value = true;
  navigate(`/t/${code}`);
}
