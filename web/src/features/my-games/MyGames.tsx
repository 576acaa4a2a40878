import { useEffect, useState } from "preact/hooks";
import { forgetTable, lastTable, myTables, tokenFor } from "../../session/identity";
import { openedAlone } from "../../session/solo";
import { Link } from "../../shared/browser/router";
import { serverless } from "../../shared/browser/site";
import { api, isRefusal, type Refusal } from "../../shared/http/api";
import { isDeviceCode, isGoneForGood, isOnDevice, offlinePlay } from "../../shared/http/hosts";
import { useFetched } from "../../shared/http/useFetched";
import type { Turn } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { Page } from "../../shared/ui/Page";
import { isolate, listOf, t, tellError } from "../../shared/words/language";
import { duration } from "../../shared/words/time";
import { ListingFacts } from "../options/ListingFacts";

const STAGES = ["playing", "lobby", "ended"];
const FIRST_GAMES = 2;

async function turnAt(code: string): Promise<Turn[]> {
  const bearer = tokenFor(code).peek();
  try {
    return bearer ? [await api<Turn>(`/tables/${code}/turn`, { bearer })] : [];
  } catch (error) {
    if (!isRefusal(error, "no_table", "table_closed", "bad_token")) throw error;
    if (error.code !== "no_table" || isGoneForGood(code)) forgetTable(code, bearer);
    return [];
  }
}

const isWithinReach = (code: string) => (isDeviceCode(code) ? serverless || offlinePlay.peek() : !serverless);

/** Those that wait for the player first, and of those the most urgent. One that fails hides no other. */
async function load() {
  const codes = [...new Set([...myTables.peek(), ...[lastTable.peek() ?? []].flat()])].filter(isWithinReach);
  const urgency = ({ yours, seconds_left }: Turn) => (yours ? (seconds_left ?? Number.MAX_SAFE_INTEGER) : 0);
  const stage = ({ listing }: Turn) => STAGES.indexOf(listing.stage);
  const answers = await Promise.allSettled(codes.map(turnAt));
  const turns = answers
    .flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []))
    .sort((a, b) => +b.yours - +a.yours || urgency(a) - urgency(b) || stage(a) - stage(b));
  const unanswered = answers.flatMap((answer, at) =>
    answer.status === "rejected" ? { code: codes[at] as string, refusal: answer.reason as Refusal } : [],
  );
  return { turns, unanswered };
}

function useGames() {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const look = () => document.hidden || setLooks((count) => count + 1);
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, []);
  return useFetched(load, [looks]).value;
}

const nameOf = (code: string) =>
  openedAlone(code) ? t("solo.title") : isOnDevice(code) ? t("games.on_this_device") : code;

/** `Name` is the heading that fits where the cards are shown. */
function cardsOf({ turns, unanswered }: Awaited<ReturnType<typeof load>>, Name: "h2" | "h3") {
  return [
    ...turns.map(({ listing, round, yours, seconds_left, awaited, paused }) => (
      <li key={listing.code}>
        <Link to={`/t/${listing.code}`} class={classes("card", yours && "waiting")}>
          <Name>
            {nameOf(listing.code)} {yours && `· ${t("turn.title")}`}
          </Name>
          <p>
            {round && t("round.number", { round })}{" "}
            {seconds_left !== null && `· ${t("games.left", { time: duration(seconds_left) })}`}
          </p>
          {paused && <p>{t("pause.paused")}</p>}
          {awaited.length > 0 && !openedAlone(listing.code) && (
            <p>{t("wait.voters", { names: listOf(awaited.map(isolate)) })}</p>
          )}
          {openedAlone(listing.code) ? (
            !round && <p>{t(`stage.${listing.stage}`)}</p>
          ) : (
            <ListingFacts listing={listing} />
          )}
        </Link>
      </li>
    )),
    ...unanswered.map(({ code, refusal }) => (
      <li key={code}>
        <Link to={`/t/${code}`} class="card">
          <Name>{nameOf(code)}</Name>
          <p>{tellError(refusal.code)}</p>
        </Link>
      </li>
    )),
  ];
}

export function MyGames() {
  const games = useGames();
  const cards = games && cardsOf(games, "h2");
  return (
    <Page title={t("nav.games")}>
      {cards?.length === 0 && <p class="empty">{t("games.none")}</p>}
      <ul class="my-games stack">{cards}</ul>
    </Page>
  );
}

/** The top of the list, as a section of another page. */
export function FirstGames() {
  const games = useGames();
  const cards = games ? cardsOf(games, "h3") : [];
  if (!cards.length) return null;
  return (
    <section class="stack" aria-labelledby="my-games">
      <h2 id="my-games">{t("nav.games")}</h2>
      <ul class="my-games stack">{cards.slice(0, FIRST_GAMES)}</ul>
      {cards.length > FIRST_GAMES && <Link to="/games">{t("games.all", { count: cards.length })}</Link>}
    </section>
  );
}
