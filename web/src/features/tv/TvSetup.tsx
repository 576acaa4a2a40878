import { openTableFromTv } from "../../session/admission";
import { navigate } from "../../shared/browser/router";
import { CodeForm } from "../../shared/ui/CodeForm";
import { Button } from "../../shared/ui/controls";
import { Page } from "../../shared/ui/Page";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";

export function TvSetup() {
  const { run } = useRequest();
  return (
    <Page title={t("nav.tv")}>
      <p class="lead">{t("tv.lead")}</p>
      <div class="stack narrow">
        <Button look="primary" onClick={() => run(async () => navigate(`/tv/${await openTableFromTv()}`))}>
          {t("tv.open")}
        </Button>
        <h2 class="divider">{t("tv.existing")}</h2>
        <CodeForm section="tv" action={t("tv.show")} />
      </div>
    </Page>
  );
}
