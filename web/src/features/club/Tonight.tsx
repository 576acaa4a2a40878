import { useState } from "preact/hooks";
import { clubTonight } from "../../session/club";
import { Link } from "../../shared/browser/router";
import { isRefusal } from "../../shared/http/api";
import { useOrigin } from "../../shared/http/useOrigin";
import type { EveningView, TableView, TournamentView } from "../../shared/protocol";
import { Copyable } from "../../shared/ui/Copyable";
import { Button } from "../../shared/ui/controls";
import { toast } from "../../shared/ui/toasts";
import { useRequest } from "../../shared/ui/useRequest";
import { isolate, t } from "../../shared/words/language";
import { goToTable } from "./following";
import { Organising } from "./Organising";
import { AsText, dateOf, HowPointsWork, namesOf, Standings } from "./pieces";
import { ResultForm } from "./ResultForm";
import { roundName, Tables } from "./Tables";
import type { AtClub } from "./useClub";

function Attendance({ club }: { club: AtClub }) {
  const { run } = useRequest();
  const present = club.evening?.present ?? [];
  const here = present.includes(club.you ?? -1);
  const tables = club.evening?.tables.filter(({ score }) => !score) ?? [];
  const seated = tables.some(({ members }) => members.includes(club.you ?? -1));
  async function attend() {
    // Before the answer, which may already bring a table.
    if (!here) clubTonight.value = { club: club.id, tapped: true, went: "" };
    await club.send({ type: "attend", here: !here });
  }
  return (
    <div class="row">
      {here && !seated && <p role="status">{t(tables.length ? "club.you_are_next" : "club.you_are_here")}</p>}
      <Button look={here ? "small" : "primary"} onClick={() => run(attend)}>
        {t(here ? "club.leaving" : "club.here")}
      </Button>
    </div>
  );
}

export function championOf(club: AtClub, { tournament }: EveningView) {
  const champion = tournament?.champion ?? null;
  return champion === null ? null : t("club.tournament_won", { name: isolate(club.nameOf(champion)) });
}

function TournamentRules({ of }: { of: TournamentView }) {
  return (
    <section class="card stack">
      <h2>{t("club.tournament")}</h2>
      <p>{t("club.tournament_plan", { rounds: of.rounds, seats: of.final_seats })}</p>
      <p class="hint">{t("club.tie_breaks")}</p>
      <HowPointsWork chances={of.liberal_chances} />
    </section>
  );
}

function TableActions({ club, table }: { club: AtClub; table: TableView }) {
  const { run } = useRequest();
  const [entering, setEntering] = useState(false);
  const you = club.you ?? -1;
  const [host = -1] = table.members;
  const own = table.own_devices.includes(you);
  const gone = table.score ? [] : table.members.filter((one) => !club.evening?.present.includes(one));
  const shares = !own && !table.score && table.members.includes(you) && !gone.includes(you);
  const lends =
    !own &&
    table.own_devices.length === 1 &&
    !table.score &&
    (shares || (club.organiser && !club.members[host]?.has_device));
  const go = () =>
    goToTable(club, table.code).catch((error) => {
      if (!isRefusal(error, "already_seated")) throw error;
      toast(t("club.refused.already_seated"));
    });
  if (table.entered) return null;
  return (
    <>
      {gone.length > 0 && <b>{t("club.gone", { names: namesOf(club, gone), count: gone.length })}</b>}
      {shares && <b>{t("club.on_device_of", { name: isolate(club.nameOf(host)) })}</b>}
      {(own || lends) && (
        <Button look={own && !table.score ? "primary" : "small"} onClick={() => run(go)}>
          {t(own ? "club.to_your_table" : "club.lend_device")}
        </Button>
      )}
      {!own && <Link to={`/tv/${table.code}`}>{t("club.watch")}</Link>}
      {club.organiser && !table.score && (
        <Button look="small" onClick={() => setEntering(true)}>
          {t("club.enter_result")}
        </Button>
      )}
      {entering && <ResultForm club={club} table={table} onClose={() => setEntering(false)} />}
    </>
  );
}

export function Tonight({ club }: { club: AtClub }) {
  const { evening } = club;
  const present = evening?.present ?? [];
  const link = `${useOrigin()}/clubs/${club.link}`;
  const champion = evening && championOf(club, evening);
  const title = evening ? dateOf(evening.began_at) : "";
  return (
    <>
      {club.you !== null && <Attendance club={club} />}
      {champion && <h2 class="card club-champion">{champion}</h2>}
      {club.organiser && <Organising club={club} />}
      {evening && evening.round > 0 && (
        <section class="stack">
          <h2>{roundName(evening)}</h2>
          <Tables
            club={club}
            tables={evening.tables}
            actions={(table) => <TableActions club={club} table={table} />}
          />
        </section>
      )}
      {present.length > 0 && (
        <p>
          <b>{t("club.here_count", { count: present.length })}</b> {namesOf(club, present)}
        </p>
      )}
      {evening?.tournament && <TournamentRules of={evening.tournament} />}
      {evening && evening.standings.length > 0 && (
        <section class="stack">
          <Standings
            club={club}
            caption={t("scores.title")}
            rows={evening.standings}
            strict={!!evening.tournament}
          />
          {evening.tournament?.over && <p class="hint">{t("club.final_first")}</p>}
          <AsText
            club={club}
            title={title}
            rows={evening.standings}
            strict={!!evening.tournament}
            more={champion ? [champion] : []}
          />
        </section>
      )}
      <section class="stack">
        <Copyable label={t("club.link")} text={link} />
        <Link to={`/clubs/${club.link}#tv`}>{t("club.on_a_tv")}</Link>
      </section>
    </>
  );
}
