import { useLayoutEffect, useState } from "preact/hooks";
import { type PickedClaim, pickedClaim, stories } from "../../session/claims";
import { useTable } from "../../session/context";
import type { Claim } from "../../shared/protocol";
import { DOUBLE_TAP_MS } from "../../shared/ui/doubleTaps";
import { useRequest } from "../../shared/ui/useRequest";

/** Shorthand such as RRB only picks its claim, since "brb" is shorthand too. It lasts until the draft changes. */
export function useClaimOffer() {
  const { optional, act, chatter } = useTable();
  const { busy, run } = useRequest();
  const [spelled, setSpelled] = useState<Claim>();
  const [typed, setTyped] = useState<PickedClaim | null>(null);
  const offer = typed === pickedClaim.value ? typed : null;
  const closed = !!offer && !optional.some(({ id }) => id === offer.prompt.id);

  // In an effect, which sees the prompts as they are now, and does not run if the field has gone meanwhile.
  useLayoutEffect(() => {
    const prompt = optional.find((one) =>
      stories(one).some(({ round, about }) => round === spelled?.round && about === spelled.about),
    );
    if (!spelled || !prompt) return;
    pickedClaim.value = { prompt, claim: spelled, typedAt: performance.now() };
    setTyped(pickedClaim.peek());
  }, [spelled]);
  useLayoutEffect(() => {
    if (closed) chatter.draft.value = "";
  }, [closed]);
  useLayoutEffect(
    () => () => {
      if (typed === pickedClaim.peek()) pickedClaim.value = null;
    },
    [chatter.draft.value, typed],
  );

  const confirm = () => offer && run(() => act(offer.prompt, offer.claim));
  /** Enter sends the draft, or confirms the claim that it came back with. */
  async function submit() {
    if (!offer) setSpelled(await chatter.say(true));
    else if (performance.now() - (offer.typedAt ?? 0) > DOUBLE_TAP_MS) await confirm();
  }
  return { claim: offer?.claim, busy, confirm, submit };
}
