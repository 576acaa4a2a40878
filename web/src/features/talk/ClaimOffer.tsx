import { useLayoutEffect, useState } from "preact/hooks";
import { claimQuestion, type PickedClaim, pickedClaim } from "../../session/claims";
import { useTable } from "../../session/context";
import { Story } from "../../shared/board/pieces";
import { Button } from "../../shared/ui/controls";
import { DOUBLE_TAP_MS } from "../../shared/ui/doubleTaps";
import { useRequest } from "../../shared/ui/useRequest";
import { t } from "../../shared/words/language";
import { typedClaim } from "./typedClaim";

/** Shorthand such as RRB only picks its claim, since "brb" is shorthand too. It lasts until the draft changes. */
export function useClaimOffer(draft: string, onClaimed: () => void) {
  const { optional, act } = useTable();
  const { busy, run } = useRequest();
  const [typed, setTyped] = useState<PickedClaim | null>(null);
  const offer = typed === pickedClaim.value ? typed : null;
  const closed = !!offer && !optional.some(({ id }) => id === offer.prompt.id);

  useLayoutEffect(() => {
    if (closed) onClaimed();
  }, [closed]);
  useLayoutEffect(
    () => () => {
      if (typed === pickedClaim.peek()) pickedClaim.value = null;
    },
    [draft, typed],
  );

  const confirm = () => offer && run(() => act(offer.prompt, offer.claim));
  /** Takes a submitted draft, unless it is plain talk. */
  function take(): boolean {
    if (offer) {
      if (performance.now() - (offer.typedAt ?? 0) > DOUBLE_TAP_MS) void confirm();
      return true;
    }
    const found = typedClaim(draft, optional);
    if (!found) return false;
    const picked = { ...found, typedAt: performance.now() };
    pickedClaim.value = picked;
    setTyped(picked);
    return true;
  }
  return { claim: offer?.claim, busy, confirm, take };
}

interface Props {
  offer: ReturnType<typeof useClaimOffer>;
  onChat(): void;
}

export function ClaimOffer({ offer: { claim, busy, confirm }, onChat }: Props) {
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
      <Button look="small" icon="chat" onClick={onChat}>
        {t("claim.as_chat")}
      </Button>
    </div>
  );
}
