import { useTable } from "../../session/context";
import { useOrigin } from "../../shared/http/useOrigin";
import { Copyable } from "../../shared/ui/Copyable";
import { t } from "../../shared/words/language";

export function InviteLink() {
  const { code } = useTable().table;
  return <Copyable label={t("invite.link")} text={`${useOrigin()}/t/${code}`} />;
}
