import { useLayoutEffect, useState } from "preact/hooks";
import { deviceId, playerName } from "../../session/identity";
import { hash, Link } from "../../shared/browser/router";
import { isRefusal } from "../../shared/http/api";
import { Button, Field, Form } from "../../shared/ui/controls";
import { ErrorPage, Page } from "../../shared/ui/Page";
import { Pending } from "../../shared/ui/Pending";
import { t } from "../../shared/words/language";
import { ClubTv } from "./ClubTv";
import { useFollowing } from "./following";
import { Games } from "./Games";
import { Members } from "./Members";
import { Season } from "./Season";
import { Tonight } from "./Tonight";
import { type AtClub, needProfile, tellRefusal, useClub } from "./useClub";

const PARTS = { tonight: Tonight, season: Season, games: Games, members: Members };
type Part = keyof typeof PARTS;

function Join({ club }: { club: AtClub }) {
  const [name, setName] = useState(playerName.value);
  async function join() {
    await needProfile(name.trim());
    await club.send({ type: "join", name, device: deviceId() });
  }
  return (
    <div class="card stack">
      <Form onSubmit={join}>
        <Field label={t("front.name")} value={name} onInput={setName} />
        <Button look="primary">{t("club.join")}</Button>
      </Form>
      <p class="hint">{t("club.join_hint")}</p>
    </div>
  );
}

export function ClubPage({ link }: { link: string }) {
  const { club, refusal } = useClub(link);
  const wanted = hash.value.slice(1);
  useFollowing(wanted === "tv" ? undefined : club);
  // So that the address is always the one to pass on.
  useLayoutEffect(() => {
    if (club) history.replaceState(history.state, "", `/clubs/${club.link}${hash.value}`);
  }, [club?.link, wanted]);

  if (isRefusal(refusal, "no_club", "barred")) return <ErrorPage why={tellRefusal(refusal)} />;
  if (!club)
    return (
      <Page title={t("nav.clubs")}>
        <Pending of={{ refusal }} />
      </Page>
    );
  if (wanted === "tv") return <ClubTv club={club} offline={!!refusal} />;
  const parts = Object.keys(PARTS) as Part[];
  const part = parts.find((one) => one === wanted) ?? "tonight";
  const Shown = PARTS[part];
  return (
    <Page title={club.name}>
      {refusal && <p role="status">{t("trouble.offline")}</p>}
      {club.you === null && <Join club={club} />}
      <nav class="club-parts" aria-label={t("club.parts")}>
        {parts
          .filter((one) => club.games || one !== "season" || club.seasons.length > 1)
          .filter((one) => club.games || one !== "games" || club.organiser)
          .map((one) => (
            <Link key={one} to={`/clubs/${link}#${one}`} current={one === part}>
              {t(`club.part.${one}`)}
            </Link>
          ))}
      </nav>
      <div class="club stack">
        <Shown club={club} />
      </div>
    </Page>
  );
}
