/** What several parts of a club's page show. */

import { useState } from "preact/hooks";
import { useFetched } from "../../shared/http/useFetched";
import { type ClubStanding, ROLES, type Scoresheet, WINNERS } from "../../shared/protocol";
import { Copyable } from "../../shared/ui/Copyable";
import { Button, Field, Form } from "../../shared/ui/controls";
import { DataTable } from "../../shared/ui/DataTable";
import { isolate, language, listOf, t } from "../../shared/words/language";
import { type AtClub, askClubs } from "./useClub";

export const dateOf = (at: number) =>
  new Intl.DateTimeFormat(language(), { dateStyle: "medium" }).format(at * 1000);

export const signed = (points: number) =>
  new Intl.NumberFormat(language(), { signDisplay: "exceptZero" }).format(points);

export const namesOf = (club: AtClub, members: number[]) =>
  listOf(members.map((one) => isolate(club.nameOf(one))));

export const winnerOf = ({ reason }: Scoresheet) => ROLES[WINNERS[reason][0] ?? "liberal"].party;

export const seasonName = (club: AtClub, number: number) =>
  club.seasons[number - 1]?.name || t("club.season_number", { number });

/** Asks again whenever a result has come or been amended. */
export const useOfResults = <T,>(club: AtClub, path: string) =>
  useFetched(() => askClubs<T>(club.path + path), [path, club.version.split(".")[1], club.seasons.length]);

interface Ranking {
  club: AtClub;
  rows: ClubStanding[];
  /** A tournament breaks every tie. Elsewhere, equal records share a place. */
  strict?: boolean;
}

function placed({ rows, strict }: Ranking) {
  const records = rows.map(({ points, wins, games }) => `${points} ${wins} ${games}`);
  return rows.map((row, at) => ({ ...row, place: 1 + (strict ? at : records.indexOf(records[at] ?? "")) }));
}

export function Standings(props: Ranking & { caption: string }) {
  const { club, caption } = props;
  return (
    <DataTable
      caption={caption}
      head={[t("club.place"), t("column.player"), t("club.points"), t("column.wins")]}
      rows={placed(props).map(({ place, member, points, wins, games }) => [
        place,
        <bdi key={member} class={member === club.you ? "own" : undefined}>
          {club.nameOf(member)}
        </bdi>,
        signed(points),
        t("profile.wins", { wins, games }),
      ])}
    />
  );
}

export function AsText(props: Ranking & { title: string; more?: string[] }) {
  const { club, title, more = [] } = props;
  const lines = placed(props).map(
    ({ place, member, points, wins, games }) =>
      `${place}. ${isolate(club.nameOf(member))} ${signed(points)} (${wins}/${games})`,
  );
  return (
    <details>
      <summary>{t("club.as_text")}</summary>
      <Copyable label={title} text={[`${isolate(club.name)} · ${title}`, ...lines, ...more].join("\n")} />
    </details>
  );
}

/** `chances` are the Liberals', in percent, from five players up. */
export function HowPointsWork({ chances }: { chances: number[] }) {
  return (
    <details>
      <summary>{t("club.how_points")}</summary>
      <p>{t("club.points_rule")}</p>
      <DataTable
        caption={t("club.win_is_worth")}
        head={[t("column.players"), t("role.liberal"), t("role.fascist")]}
        rows={chances.map((chance, place) => [place + 5, signed(100 - chance), signed(chance)])}
      />
    </details>
  );
}

interface NameProps {
  label: string;
  action: string;
  initial?: string;
  optional?: boolean;
  onSubmit(name: string): Promise<boolean>;
}

export function NameForm({ label, action, initial, optional, onSubmit }: NameProps) {
  const [name, setName] = useState(initial ?? "");
  return (
    <Form onSubmit={async () => (await onSubmit(name)) && initial === undefined && setName("")}>
      <Field label={label} value={name} optional={optional} onInput={setName} />
      <Button>{action}</Button>
    </Form>
  );
}
