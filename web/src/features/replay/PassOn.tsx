import { download } from "../../shared/browser/download";
import { useFetched } from "../../shared/http/useFetched";
import { useOrigin } from "../../shared/http/useOrigin";
import { Copyable } from "../../shared/ui/Copyable";
import { Button } from "../../shared/ui/controls";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import type { Source } from "./source";

/** A stored game as a link, and as a file. */
export function PassOn({ source, id }: { source: Source; id?: string }) {
  const origin = useOrigin();
  const link = useFetched(async () => source.link?.(), [id]).value;
  const { run } = useRequest();
  const save = async () =>
    download(`secret-hitler-${id?.slice(0, 8)}.json`, await source.file(), "application/json");
  return (
    <>
      {link && <Copyable label={t("replay.link")} text={origin + link} />}
      {id && (
        <Button look="small" onClick={() => run(save)}>
          {t("replay.download")}
        </Button>
      )}
    </>
  );
}
