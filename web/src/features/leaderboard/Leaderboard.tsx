import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Standing } from "../../shared/protocol";
import { DataTable } from "../../shared/ui/DataTable";
import { Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { t } from "../../shared/words/language";

export function Leaderboard() {
  const standings = useFetched(() => api<Standing[]>("/leaderboard"), []);
  const rows = standings.value?.map(({ id, name, rating, games }, place) => [
    place + 1,
    <bdi key={id}>{name}</bdi>,
    rating,
    games,
  ]);
  return (
    <Page title={t("nav.leaderboard")}>
      <p class="lead">{t("leaderboard.lead")}</p>
      <Pending of={standings} />
      {rows?.length === 0 && <p class="empty">{t("leaderboard.none")}</p>}
      {!!rows?.length && (
        <DataTable
          caption={t("leaderboard.caption")}
          head={[t("column.place"), t("column.player"), t("column.rating"), t("column.games")]}
          rows={rows}
        />
      )}
    </Page>
  );
}
