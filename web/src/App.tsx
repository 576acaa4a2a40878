import { useErrorBoundary } from "preact/hooks";
import { Front } from "./features/front/Front";
import { Offline } from "./features/front/Offline";
import { useInstalling } from "./features/front/useInstalling";
import { Lazy } from "./features/Lazy";
import { TableScreen } from "./features/table/TableScreen";
import { clubTonight, inAGame } from "./session/club";
import { hash, path } from "./shared/browser/router";
import { serverless } from "./shared/browser/site";
import { usesDevice } from "./shared/http/hosts";
import { FatalError } from "./shared/ui/FatalError";
import { ErrorPage } from "./shared/ui/Page";
import { Toasts } from "./shared/ui/toasts";
import { t } from "./shared/words/language";

function Screen() {
  // The server has redirected every other spelling of a page's address.
  const [, section, id, ...rest] = path.value.split("/");
  const notFound = <ErrorPage why={t("error.not_found")} />;
  if (rest.length || (id && !["t", "tv", "replays", "puzzles", "learn", "clubs"].includes(section ?? "")))
    return notFound;
  if (serverless && ["tv", "tables", "leaderboard", "moved", "clubs"].includes(section ?? ""))
    return notFound;
  if (id && (section === "t" || section === "tv")) {
    return <TableScreen key={path.value} code={id.toUpperCase()} tv={section === "tv"} />;
  }
  switch (section) {
    case "":
      return <Front />;
    case "tv":
      return <Lazy feature="tv">{({ TvSetup }) => <TvSetup />}</Lazy>;
    case "tables":
      return <Lazy feature="open-tables">{({ OpenTables }) => <OpenTables />}</Lazy>;
    case "profile":
      return <Lazy feature="profile">{({ YouPage }) => <YouPage />}</Lazy>;
    case "leaderboard":
      return <Lazy feature="leaderboard">{({ Leaderboard }) => <Leaderboard />}</Lazy>;
    case "rules":
      return <Lazy feature="rules">{({ RulesPage }) => <RulesPage />}</Lazy>;
    case "solo":
      return <Lazy feature="solo">{({ SoloPage }) => <SoloPage />}</Lazy>;
    case "games":
      return <Lazy feature="my-games">{({ MyGames }) => <MyGames />}</Lazy>;
    case "phone":
    case "box":
      return (
        <Lazy feature="party">{({ PartyPage }) => <PartyPage key={section} box={section === "box"} />}</Lazy>
      );
    case "clubs":
      return (
        <Lazy feature="club">
          {({ ClubPage, ClubsPage }) => (id ? <ClubPage key={id} link={id} /> : <ClubsPage />)}
        </Lazy>
      );
    case "sets":
      return <Lazy feature="sets">{({ SetPage }) => <SetPage />}</Lazy>;
    case "moved":
      return <Lazy feature="moving">{({ MovingPage }) => <MovingPage key={hash.value} />}</Lazy>;
    case "puzzles":
      return (
        <Lazy feature="study">
          {({ PuzzleScreen, PuzzleList }) => (id ? <PuzzleScreen key={id} id={id} /> : <PuzzleList />)}
        </Lazy>
      );
    case "learn":
      return (
        <Lazy feature="study">
          {({ LessonScreen, LessonList }) => (id ? <LessonScreen key={id} id={id} /> : <LessonList />)}
        </Lazy>
      );
    case "replays":
      return (
        <Lazy feature="replay">
          {({ StoredReplay, FileReplay }) =>
            id ? <StoredReplay key={id + hash.value} id={id} /> : <FileReplay />
          }
        </Lazy>
      );
    default:
      return notFound;
  }
}

export function App() {
  const [error] = useErrorBoundary((caught) => console.error(caught));
  useInstalling();
  const awaited =
    !serverless && !inAGame.value && !path.value.startsWith("/clubs/") && clubTonight.value?.club;
  if (error) return <FatalError why={t("breakdown.crashed")} reload={t("breakdown.reload")} />;
  return (
    <>
      {!serverless && <Offline />}
      {usesDevice() && <Lazy feature="device">{({ DeviceStatus }) => <DeviceStatus />}</Lazy>}
      <Screen />
      {awaited && <Lazy feature="club">{({ Follower }) => <Follower key={awaited} id={awaited} />}</Lazy>}
      <Toasts />
    </>
  );
}
