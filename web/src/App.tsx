import { useErrorBoundary } from "preact/hooks";
import { Front } from "./features/front/Front";
import { Leaderboard } from "./features/leaderboard/Leaderboard";
import { OpenTables } from "./features/open-tables/OpenTables";
import { ProfilePage } from "./features/profile/ProfilePage";
import { FileReplay } from "./features/replay/FileReplay";
import { StoredReplay } from "./features/replay/StoredReplay";
import { RulesPage } from "./features/rules/Rulebook";
import { TableScreen } from "./features/table/TableScreen";
import { TvSetup } from "./features/tv/TvSetup";
import { path } from "./shared/browser/router";
import { FatalError } from "./shared/ui/FatalError";
import { ErrorPage } from "./shared/ui/Page";
import { Toasts } from "./shared/ui/toasts";
import { t } from "./shared/words/language";

function Screen() {
  const [, section, id] = path.value.split("/");
  if (id && (section === "t" || section === "tv")) {
    return <TableScreen key={path.value} code={id.toUpperCase()} tv={section === "tv"} />;
  }
  switch (section) {
    case "":
      return <Front />;
    case "tv":
      return <TvSetup />;
    case "tables":
      return <OpenTables />;
    case "profile":
      return <ProfilePage />;
    case "leaderboard":
      return <Leaderboard />;
    case "rules":
      return <RulesPage />;
    case "replays":
      return id ? <StoredReplay key={id} id={id} /> : <FileReplay />;
    default:
      return <ErrorPage why={t("error.not_found")} />;
  }
}

export function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <FatalError why={t("breakdown.crashed")} reload={t("breakdown.reload")} />;
  return (
    <>
      <Screen />
      <Toasts />
    </>
  );
}
