import { useTable } from "../../session/context";
import { forgetTable } from "../../session/identity";
import { isPlaying } from "../../session/sharing";
import { isPrivate } from "../../session/solo";
import { navigate } from "../../shared/browser/router";
import { ConfirmButton } from "../../shared/ui/ConfirmButton";
import { toast } from "../../shared/ui/toasts";
import { t } from "../../shared/words/language";
import { consequenceOfLeaving } from "./leaving";

const ANSWER_MS = 3000;

export function Leave() {
  const { table, you, token, online, send } = useTable();
  const playing = table.stage === "playing" && !table.options.box && isPlaying(you);
  async function leave() {
    // Nobody is waiting, so no bot need take the seat.
    if (playing && isPrivate(table)) return navigate("/");
    const silence = new Promise<null>((settle) => setTimeout(settle, ANSWER_MS, null));
    const accepted = online ? await Promise.race([send({ type: "leave" }), silence]) : null;
    if (accepted === false) return;
    // This closes the connection, so a command that it still holds is never sent.
    navigate("/");
    if (!accepted) toast(t("leave.unheard"));
    // In a running game the token can still take the seat back.
    else if (!playing) forgetTable(table.code, token);
  }
  return (
    <ConfirmButton
      label={t("leave.label")}
      consequence={
        playing && isPrivate(table)
          ? t("leave.kept")
          : online
            ? consequenceOfLeaving(table, you)
            : t("leave.offline")
      }
      onConfirm={leave}
    />
  );
}
