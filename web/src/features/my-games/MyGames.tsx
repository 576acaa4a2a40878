import { useEffect, useState } from "preact/hooks";
import { forgetTable, lastTable, myTables, tokenFor } from "../../session/identity";
import { Link } from "../../shared/browser/router";
import { api, isRefusal } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Turn } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { Page } from "../../shared/ui/Page";
import { t, tellError } from "../../shared/words/language";
import { duration } from "../../shared/words/time";
import { ListingFacts } from "../options/ListingFacts";

const STAGES = ["playing", "lobby", "ended"];

async function turnAt(code: string): Promise<Turn[]> {
  const bearer = tokenFor(code).peek();
  try {
    return bearer ? [await api<Turn>(`/tables/${code}/turn`, { bearer })] : [];
  } catch (error) {
    if (!isRefusal(error, "no_table", "table_closed", "bad_token")) throw error;
    forgetTable(code, bearer);
    return [];
  }
}

/** Those that wait for the player first, and of those the most urgent. */
async function load(): Promise<Turn[]> {
  const codes = new Set([...myTables.peek(), ...[lastTable.peek() ?? []].flat()]);
  const urgency = ({ yours, seconds_left }: Turn) => (yours ? (seconds_left ?? Number.MAX_SAFE_INTEGER) : 0);
  const stage = ({ listing }: Turn) => STAGES.indexOf(listing.stage);
  const turns = (await Promise.all([...codes].map(turnAt))).flat();
  return turns.sort((a, b) => +b.yours - +a.yours || urgency(a) - urgency(b) || stage(a) - stage(b));
}

export function MyGames() {
  const [looks, setLooks] = useState(0);
  const { value: turns, refusal } = useFetched(load, [looks]);
  useEffect(() => {
    const look = () => document.hidden || setLooks((count) => count + 1);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return (
    <Page title={t("nav.games")}>
      {refusal && <p role="alert">{tellError(refusal.code)}</p>}
      {turns?.length === 0 && <p class="empty">{t("games.none")}</p>}
      <ul class="my-games stack">
        {turns?.map(({ listing, round, yours, seconds_left }) => (
          <li key={listing.code}>
            <Link to={`/t/${listing.code}`} class={classes("card", yours && "waiting")}>
              <h2>
                {listing.code} {yours && `· ${t("turn.title")}`}
              </h2>
              <p>
                {round && t("round.number", { round })}{" "}
                {seconds_left !== null && `· ${t("games.left", { time: duration(seconds_left) })}`}
              </p>
              <ListingFacts listing={listing} />
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
