import type { Listing } from "../../shared/protocol";
import { isolate, t } from "../../shared/words/language";
import { Badges, optionsInWords } from "./badges";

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
