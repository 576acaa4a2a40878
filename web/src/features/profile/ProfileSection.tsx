import { useState } from "preact/hooks";
import { bringProfile } from "../../session/admission";
import { lastTable, playerName, recoveryCode } from "../../session/identity";
import { forgetProgress } from "../../session/progress";
import { RoleTag } from "../../shared/board/pieces";
import { downloadJson } from "../../shared/browser/download";
import { Link } from "../../shared/browser/router";
import { secretIn } from "../../shared/codes";
import { api, isRefusal } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { Export, Profile, Recovery } from "../../shared/protocol";
import { ROLES, type Role } from "../../shared/protocol";
import { USUAL_ROLES } from "../../shared/rules";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { Button, Field, Form } from "../../shared/ui/controls";
import { DataTable } from "../../shared/ui/DataTable";
import { Pending } from "../../shared/ui/Pending";
import { useRequest } from "../../shared/ui/useRequest";
import { language, t } from "../../shared/words/language";
import { codeIsKept, RecoveryCode } from "./RecoveryCode";

/** The next game may be dealt before the player is back at their table. */
function switchTo(recovery: string | null) {
  recoveryCode.value = recovery;
  if (lastTable.value) void bringProfile(lastTable.value);
}

async function adopt(recovery: string, kept: boolean) {
  const { name } = await api<Profile>("/profile", { bearer: encodeURI(recovery) });
  playerName.value = name;
  codeIsKept.value = kept;
  switchTo(recovery);
}

function forget() {
  switchTo(null);
  forgetProgress();
}

function NoProfile() {
  const [name, setName] = useState(playerName.value);
  const [recovery, setRecovery] = useState("");
  const create = async () =>
    adopt((await api<Recovery>("/profiles", { body: { name: name.trim() } })).recovery, false);
  return (
    <>
      <p>{t("profile.lead")}</p>
      <div class="stack narrow">
        <Form onSubmit={create}>
          <Field label={t("front.name")} value={name} onInput={setName} />
          <Button look="primary">{t("profile.create")}</Button>
        </Form>
        <h3 class="divider">{t("profile.have_one")}</h3>
        <Form onSubmit={() => adopt(secretIn(recovery), true)}>
          <Field code label={t("profile.recovery")} value={recovery} onInput={setRecovery} />
          <Button>{t("profile.recover")}</Button>
        </Form>
      </div>
    </>
  );
}

function Career({ profile: { name, rating, rated_games, tallies, games } }: { profile: Profile }) {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const counts = [...new Set(tallies.map(({ players }) => players))].sort((a, b) => a - b);
  const winsOf = (players: number) =>
    USUAL_ROLES.map((role) => {
      // A variant's role is counted with the ordinary one that it replaces.
      const column = (held: Role) => (ROLES[held].dealt_if ? ROLES[held].party : held);
      const rows = tallies.filter((row) => column(row.role) === role && row.players === players);
      const sum = (field: "wins" | "games") => rows.reduce((total, row) => total + row[field], 0);
      return rows.length ? t("profile.wins", { wins: sum("wins"), games: sum("games") }) : "–";
    });
  return (
    <>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p class="lead">
        {rating === null ? t("profile.unrated") : t("profile.rating", { rating, games: rated_games })}
      </p>
      {games.length === 0 ? (
        <p class="empty">{t("profile.no_games")}</p>
      ) : (
        <>
          <DataTable
            caption={t("profile.tallies")}
            head={[t("column.players"), ...USUAL_ROLES.map((role) => t(`role.${role}`))]}
            rows={counts.map((players) => [players, ...winsOf(players)])}
          />
          <DataTable
            caption={t("profile.games")}
            head={[t("replay.title"), t("column.role"), t("column.result")]}
            rows={games.map(({ replay, finished_at, role, won, reason }) => [
              <Link key={replay} to={replay}>
                {dates.format(finished_at * 1000)}
              </Link>,
              <RoleTag key={role} of={role} />,
              `${t(won ? "ending.won" : "ending.lost")} ${t(`reason.${reason}`)}`,
            ])}
          />
        </>
      )}
    </>
  );
}

function OwnProfile({ bearer }: { bearer: string }) {
  const profile = useFetched(() => api<Profile>("/profile", { bearer }), [bearer]);
  const { run } = useRequest();
  const exportAll = async () =>
    downloadJson("profile.json", await api<Export>("/profile/export", { bearer }));
  if (isRefusal(profile.refusal, "bad_profile")) return <NoProfile />;
  return (
    <>
      {!codeIsKept.value && <RecoveryCode code={bearer} />}
      <Pending of={profile} />
      {profile.value && <Career profile={profile.value} />}
      {codeIsKept.value && <RecoveryCode code={bearer} />}
      <div class="row">
        <Button onClick={() => run(exportAll)}>{t("profile.export")}</Button>
        <ConfirmButton
          label={t("profile.forget")}
          consequence={t("profile.forget_consequence")}
          onConfirm={forget}
        />
        <ConfirmButton
          label={t("profile.delete")}
          consequence={t("profile.delete_consequence")}
          onConfirm={() => run(() => api("/profile", { method: "DELETE", bearer }).then(forget))}
        />
      </div>
    </>
  );
}

export function ProfileSection() {
  return (
    <section class="stack" aria-labelledby="profile">
      <h2 id="profile">{t("nav.profile")}</h2>
      {recoveryCode.value ? <OwnProfile bearer={recoveryCode.value} /> : <NoProfile />}
    </section>
  );
}
