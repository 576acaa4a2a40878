import type { Fetched } from "../http/useFetched";
import { t, tellError } from "../words/language";

/** What stands in for a value that has not come. */
export function Pending({ of }: { of: Fetched<unknown> }) {
  if (of.value !== undefined) return null;
  return <p role="status">{of.refusal ? tellError(of.refusal.code) : t("loading")}</p>;
}
