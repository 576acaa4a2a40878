import { useState } from "preact/hooks";
import type { SeasonStory } from "../../shared/protocol";
import { Select } from "../../shared/ui/controls";
import { Pending } from "../../shared/ui/Pending";
import { isolate, t } from "../../shared/words/language";
import {
  AsText,
  dateOf,
  HowPointsWork,
  NameForm,
  namesOf,
  Standings,
  seasonName,
  useOfResults,
} from "./pieces";
import type { AtClub } from "./useClub";

export function Season({ club }: { club: AtClub }) {
  const [chosen, setChosen] = useState<number>();
  const number = chosen ?? club.seasons.length;
  const fetched = useOfResults<SeasonStory>(club, `/season?season=${number}`);
  const story = fetched.value;
  const name = seasonName(club, number);
  const [from, to] = [club.seasons[number - 1], club.seasons[number]].map(
    (one) => one && dateOf(one.began_at),
  );
  const honours = [
    ...(story?.honours ?? []).map(({ kind, members, count }) =>
      t(`club.honour.${kind}`, { names: namesOf(club, members), count, over: `${!!to}` }),
    ),
    ...(story?.tournaments ?? []).map(({ at, member }) =>
      t("club.honour.tournament", { date: dateOf(at), name: isolate(club.nameOf(member)) }),
    ),
  ];
  return (
    <>
      {club.seasons.length > 1 && (
        <Select
          label={t("club.part.season")}
          value={number}
          choices={club.seasons.map((_, at) => [at + 1, seasonName(club, at + 1)] as const).reverse()}
          onChange={setChosen}
        />
      )}
      <p>{t(to ? "club.from_to" : "club.since", { from: from ?? "", to: to ?? "" })}</p>
      <Pending of={fetched} />
      {story && (
        <>
          {story.standings.length > 0 ? (
            <Standings club={club} caption={name} rows={story.standings} />
          ) : (
            <p class="empty">{t("club.no_games")}</p>
          )}
          {honours.length > 0 && (
            <section class="card stack">
              <h2>{t("club.honours")}</h2>
              <ul class="facts">
                {honours.map((line, place) => (
                  <li key={place}>{line}</li>
                ))}
              </ul>
            </section>
          )}
          <HowPointsWork chances={story.liberal_chances} />
          <AsText club={club} title={name} rows={story.standings} more={honours} />
        </>
      )}
      {club.organiser && (
        <details>
          <summary>{t("club.new_season")}</summary>
          <p class="hint">{t("club.new_season_means")}</p>
          <NameForm
            optional
            label={t("club.season_name")}
            action={t("club.begin")}
            onSubmit={(typed) => {
              setChosen(undefined);
              return club.send({ type: "begin_season", name: typed, after: club.seasons.length });
            }}
          />
        </details>
      )}
      <a href={`/api/clubs/${club.link}/results.csv`}>{t("club.csv")}</a>
    </>
  );
}
