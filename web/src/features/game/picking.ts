import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { gameNotes } from "../../session/notes";
import type { Action, Prompt } from "../../shared/protocol";
import { toast } from "../../shared/ui/toasts";
import { tellError } from "../../shared/words/language";

export type PickAction = Extract<Action, { target: number }>;

/** A decision that is made by tapping a seat and then confirming on the desk. */
export interface Picking {
  prompt: Prompt;
  offers: PickAction[];
  picked: PickAction | undefined;
  pick(seat: number): void;
}

type Choice = { prompt: string; seat: number } | null;

export function usePicking(): Picking | null {
  const [choice, setChoice] = useState<Choice>(null);
  return pickingOf(useTable(), choice, setChoice);
}

export function pickingOf(
  { prompt, table, you, name }: ReturnType<typeof useTable>,
  choice: Choice,
  setChoice: (choice: Choice) => void,
): Picking | null {
  const offers = prompt?.actions.filter((action) => "target" in action) ?? [];
  if (!prompt || !offers.length || !gameNotes(table, you.seat).roleSeen) return null;
  return {
    prompt,
    offers,
    picked: offers.find(({ target }) => choice?.prompt === prompt.id && target === choice.seat),
    pick(seat) {
      const barred = prompt.barred.find((bar) => bar.seat === seat);
      if (barred) toast(`${name(seat)}: ${tellError(barred.rule)}`);
      else setChoice({ prompt: prompt.id, seat });
    },
  };
}
