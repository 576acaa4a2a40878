import { Link } from "../../shared/browser/router";
import { serverless } from "../../shared/browser/site";
import { ListLink } from "../../shared/ui/ListLink";
import { Page } from "../../shared/ui/Page";
import { t } from "../../shared/words/language";
import { Lazy } from "../Lazy";
import { Summary } from "../progress/Summary";
import { ProfileSection } from "./ProfileSection";
import { ProgressFile } from "./ProgressFile";

/** All that is the player's own, a section for each part. */
export function YouPage() {
  return (
    <Page title={t("nav.you")}>
      <div class="you stack">
        <Lazy feature="my-games">{({ FirstGames }) => <FirstGames />}</Lazy>
        {!serverless && <Lazy feature="club">{({ MyClubs }) => <MyClubs />}</Lazy>}
        <Summary>
          <ProgressFile />
        </Summary>
        <Lazy feature="offline">{({ OfflinePlay }) => <OfflinePlay />}</Lazy>
        {!serverless && <ProfileSection />}
        <div class="row">
          <Link to="/replays" class="button small">
            {t("profile.open_replay")}
          </Link>
          {!serverless && <ListLink to="/leaderboard" label={t("nav.leaderboard")} />}
        </div>
      </div>
    </Page>
  );
}
