import { useTitle, useTvScale, useWakeLock } from "../../shared/browser/hooks";
import { Link } from "../../shared/browser/router";
import { useOrigin } from "../../shared/http/useOrigin";
import type { SeasonStory } from "../../shared/protocol";
import { t } from "../../shared/words/language";
import { namesOf, Standings, seasonName, useOfResults } from "./pieces";
import { roundName, Tables } from "./Tables";
import { championOf } from "./Tonight";
import type { AtClub } from "./useClub";

const ROWS = 14;

/** All the tables and the standings, for the whole room. */
export function ClubTv({ club, offline }: { club: AtClub; offline: boolean }) {
  const { evening } = club;
  const season = useOfResults<SeasonStory>(club, "/season").value?.standings ?? [];
  const origin = useOrigin();
  useTitle(club.name);
  useTvScale(true);
  useWakeLock(true);
  const { tables = [], present = [], standings = [] } = evening ?? {};
  const rows = (standings.length ? standings : season).slice(0, ROWS);
  const caption = standings.length ? t("scores.title") : seasonName(club, club.seasons.length);
  const heading = evening?.round
    ? (championOf(club, evening) ?? roundName(evening))
    : t("club.here_count", { count: present.length });
  return (
    <main class="club-tv" style={{ "--tables": Math.max(tables.length, present.length / 10, 2) }}>
      <h1>
        <Link to={`/clubs/${club.link}`}>
          <bdi>{club.name}</bdi>
        </Link>
      </h1>
      <section class="club-tv-tables">
        <h2>{offline ? t("trouble.offline") : heading}</h2>
        {tables.length ? <Tables club={club} tables={tables} /> : <p>{namesOf(club, present)}</p>}
      </section>
      <aside class="paper card">
        {rows.length > 0 && (
          <Standings
            club={club}
            caption={caption}
            rows={rows}
            strict={!!evening?.tournament && standings.length > 0}
          />
        )}
        <figure>
          <img
            alt={t("invite.qr")}
            src={`/api/clubs/${club.link}/qr.svg?origin=${encodeURIComponent(origin)}`}
          />
          <figcaption>{t("club.scan")}</figcaption>
        </figure>
      </aside>
    </main>
  );
}
