/** The ways to a club: founding one, the public list, a player's own, and back from a table. */

import { useState } from "preact/hooks";
import { clubTonight } from "../../session/club";
import { useTable } from "../../session/context";
import { deviceId, playerName, recoveryCode } from "../../session/identity";
import { Link, navigate } from "../../shared/browser/router";
import { api } from "../../shared/http/api";
import { useFetched } from "../../shared/http/useFetched";
import type { ClubCard, ClubView, FoundClub } from "../../shared/protocol";
import { Button, Field, Form } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { t } from "../../shared/words/language";
import { askClubs, needProfile } from "./useClub";

function Cards({ of }: { of: ClubCard[] }) {
  return (
    <ul class="club-cards stack">
      {of.map(({ link, name, tonight }) => (
        <li key={link}>
          <Link to={`/clubs/${link}`} class="card">
            <bdi>{name}</bdi> {tonight > 0 && <span>{t("club.here_count", { count: tonight })}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function MyClubs() {
  const bearer = recoveryCode.value;
  const mine = useFetched(
    async () => (bearer ? api<ClubCard[]>("/profile/clubs", { bearer }) : []),
    [bearer],
  );
  return (
    <section class="stack" aria-labelledby="my-clubs">
      <h2 id="my-clubs">{t("nav.clubs")}</h2>
      {!!mine.value?.length && <Cards of={mine.value} />}
      <Link to="/clubs">{t("club.start_or_find")}</Link>
    </section>
  );
}

export function ClubsPage() {
  const [name, setName] = useState("");
  const [organiser, setOrganiser] = useState(playerName.value);
  const listed = useFetched(() => api<ClubCard[]>("/clubs"), []).value;
  async function found() {
    await needProfile(organiser.trim());
    const body: FoundClub = { name, organiser, device: deviceId() };
    navigate(`/clubs/${(await askClubs<ClubView>("", { body })).link}`);
  }
  return (
    <Page title={t("nav.clubs")}>
      <p class="lead">{t("club.pitch")}</p>
      <Form class="stack narrow" onSubmit={found}>
        <Field label={t("club.name")} value={name} onInput={setName} />
        <Field label={t("front.name")} value={organiser} onInput={setOrganiser} />
        <Button look="primary">{t("club.found")}</Button>
      </Form>
      {!!listed?.length && (
        <>
          <h2>{t("club.open_to_all")}</h2>
          <Cards of={listed} />
        </>
      )}
    </Page>
  );
}

/** For those who came to this table from its club. */
export function BackToClub() {
  const { club } = useTable().table;
  if (clubTonight.value?.club !== club) return null;
  return (
    <Link to={`/clubs/${club}`} class="button primary">
      {t("club.back")}
    </Link>
  );
}
