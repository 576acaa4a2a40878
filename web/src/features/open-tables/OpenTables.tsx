import { useEffect, useState } from "preact/hooks";
import { Link } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Listing } from "../../shared/protocol";
import { MAX_PLAYERS } from "../../shared/protocol";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { t } from "../../shared/words/language";
import { ListingFacts } from "../options/ListingFacts";

const POLL_MS = 4000;

export function OpenTables() {
  const [polls, setPolls] = useState(0);
  const listings = useFetched(() => api<Listing[]>("/tables"), [polls]);
  useEffect(() => {
    const polling = setInterval(() => document.hidden || setPolls((count) => count + 1), POLL_MS);
    return () => clearInterval(polling);
  }, []);
  return (
    <Page title={t("nav.tables")}>
      <Pending of={listings} />
      {listings.value?.length === 0 && <p class="empty">{t("listing.none")}</p>}
      <ul class="stack">
        {listings.value?.map((listing) => {
          const { code, stage, people, bots } = listing;
          return (
            <li key={code} class="listing card">
              <h2>{code}</h2>
              <ListingFacts listing={listing} />
              <Link to={`/t/${code}`} class="button primary">
                {t(stage !== "playing" && people + bots < MAX_PLAYERS ? "front.join" : "door.watch")}
                <span class="unseen"> {code}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}
