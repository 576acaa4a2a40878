import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/router";
import { MOST_SEATS } from "../lobby/Chairs";
import { api } from "../net/api";
import { useFetched } from "../net/useFetched";
import type { Listing } from "../protocol";
import { Badges, optionsInWords } from "../table/RulesInForce";
import { Page, Pending } from "../ui/Page";
import { isolate, t } from "../words/language";

const POLL_MS = 4000;

export function ListingFacts({ listing }: { listing: Listing }) {
  const { host, people, bots, stage } = listing;
  return (
    <div class="stack">
      <p class="lead">
        {host && <b>{t("listing.host", { name: isolate(host) })} </b>}
        {t("listing.company", { people, bots })}
      </p>
      <Badges words={[t(`stage.${stage}`), ...optionsInWords(listing)]} />
    </div>
  );
}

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
                {t(stage !== "playing" && people + bots < MOST_SEATS ? "front.join" : "door.watch")}
                <span class="unseen"> {code}</span>
              </Link>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}
