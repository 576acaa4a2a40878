import { useTable } from "../../session/context";
import { DataTable } from "../../shared/ui/DataTable";
import { t } from "../../shared/words/language";

export function Scores() {
  const { scores, club } = useTable().table;
  // A club keeps the evening's score.
  if (club || !scores.some(({ games }) => games)) return null;
  return (
    <DataTable
      caption={t("scores.title")}
      head={[t("column.player"), t("column.wins"), t("column.games")]}
      rows={scores.map(({ member, name, wins, games }) => [<bdi key={member}>{name}</bdi>, wins, games])}
    />
  );
}
