import { useErrorBoundary } from "preact/hooks";
import { path } from "./browser/router";
import { Front } from "./pages/Front";
import { Leaderboard } from "./pages/Leaderboard";
import { OpenTables } from "./pages/OpenTables";
import { ProfilePage } from "./pages/ProfilePage";
import { RulesPage } from "./pages/Rulebook";
import { TvSetup } from "./pages/TvSetup";
import { FileReplay } from "./replay/FileReplay";
import { StoredReplay } from "./replay/StoredReplay";
import { TableScreen } from "./table/TableScreen";
import { Breakdown } from "./ui/Breakdown";
import { DeadEnd } from "./ui/Page";
import { Toasts } from "./ui/toasts";
import { t } from "./words/language";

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
      return <DeadEnd why={t("error.not_found")} />;
  }
}

export function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  if (error) return <Breakdown why={t("breakdown.crashed")} reload={t("breakdown.reload")} />;
  return (
    <>
      <Screen />
      <Toasts />
    </>
  );
}
