import { Link } from "../../shared/browser/router";
import { ListLink } from "../../shared/ui/ListLink";
import { t } from "../../shared/words/language";

/** The other ways to play with people, which the front page keeps folded. */
export function MoreWays() {
  return (
    <div class="more-ways">
      {(["phone", "box", "tv", "clubs"] as const).map((way) => (
        <Link key={way} to={`/${way}`} class="button small">
          {t(`nav.${way}`)}
        </Link>
      ))}
      <ListLink to="/tables" label={t("nav.tables")} />
    </div>
  );
}
