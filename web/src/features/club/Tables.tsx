import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Tiles } from "../../shared/board/pieces";
import { useFetched } from "../../shared/http/useFetched";
import type { EveningView, Party, TableProgress, TableView } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { t } from "../../shared/words/language";
import { namesOf, winnerOf } from "./pieces";
import { type AtClub, askClubs } from "./useClub";

const LOOK_MS = 4000;

function useProgress(club: AtClub, tables: TableView[], live: boolean) {
  const [looks, setLooks] = useState(0);
  const open = live && tables.some(({ score }) => !score);
  useEffect(() => {
    const looking = open ? setInterval(() => document.hidden || setLooks((count) => count + 1), LOOK_MS) : 0;
    return () => clearInterval(looking);
  }, [open]);
  const { value, stale } = useFetched(
    async () => (open ? askClubs<TableProgress[]>(`${club.path}/tables`) : []),
    [looks, open, tables[0]?.code],
  );
  return value ?? stale ?? [];
}

function Status({ table, progress }: { table: TableView; progress?: TableProgress }) {
  if (table.score)
    return <p class={`club-winner ${winnerOf(table.score)}`}>{t(`winner.${winnerOf(table.score)}`)}</p>;
  if (!progress) return null;
  const laid = (["liberal", "fascist"] as const).flatMap((party) =>
    Array<Party>(progress[`${party}_policies`]).fill(party),
  );
  return (
    <p class="row">
      {t(progress.stage === "lobby" ? "stage.lobby" : "stage.playing")}{" "}
      {laid.length > 0 && <Tiles of={laid} />}
    </p>
  );
}

export function roundName({ round, tournament }: EveningView): string {
  if (tournament?.finalists.length) return t("club.final");
  return tournament ? t("club.round_of", { round, rounds: tournament.rounds }) : t("club.round", { round });
}

interface Props {
  club: AtClub;
  tables: TableView[];
  actions?(table: TableView): ComponentChildren;
}

export function Tables({ club, tables, actions }: Props) {
  // A room full of phones shares one address, and so one allowance of requests.
  const progress = useProgress(club, tables, club.organiser || !actions);
  return (
    <ol class="club-tables">
      {tables.map((table, place) => (
        <li
          key={table.code}
          class={classes("card paper", table.members.includes(club.you ?? -1) && actions && "own")}
        >
          <h3>
            {t("club.table", { number: place + 1 })} <span translate={false}>{table.code}</span>
          </h3>
          <p>
            {namesOf(club, table.members)} {table.bots > 0 && t("club.with_bots", { count: table.bots })}
          </p>
          <Status table={table} progress={progress.find(({ code }) => code === table.code)} />
          {actions && <div class="row">{actions(table)}</div>}
        </li>
      ))}
    </ol>
  );
}
