import { navigate } from "../browser/router";
import { openTableFromTv } from "../net/admission";
import { Button, useRequest } from "../ui/controls";
import { Page } from "../ui/Page";
import { t } from "../words/language";
import { CodeForm } from "./Front";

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
