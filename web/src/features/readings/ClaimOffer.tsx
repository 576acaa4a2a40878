import { claimQuestion } from "../../session/claims";
import { useTable } from "../../session/context";
import { Story } from "../../shared/board/pieces";
import { Button } from "../../shared/ui/controls";
import { t } from "../../shared/words/language";
import type { useClaimOffer } from "../talk/useClaimOffer";

/** The claim that a line of shorthand picked. */
export function ClaimOffer({ offer: { claim, busy, confirm } }: { offer: ReturnType<typeof useClaimOffer> }) {
  const at = useTable();
  if (!claim) return null;
  return (
    <div class="claim-offer row">
      <p role="alert">
        <b>{claimQuestion(claim, at)}</b> <Story about={claim.about} saw={claim.saw} />
      </p>
      <Button look="small" icon="check" busy={busy} onClick={confirm}>
        {t("claim.confirm")}
      </Button>
      <Button look="small" icon="chat" onClick={() => at.chatter.say(false)}>
        {t("claim.as_chat")}
      </Button>
    </div>
  );
}
