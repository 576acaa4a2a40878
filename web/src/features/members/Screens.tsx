import { useTable } from "../../session/context";
import { Icon } from "../../shared/art";
import { t } from "../../shared/words/language";

/** TVs and other sockets that watch without a name. */
export function Screens() {
  const { screens } = useTable().table;
  if (!screens) return null;
  return (
    <p>
      <Icon name="eye" /> {t("member.screens", { count: screens })}
    </p>
  );
}
