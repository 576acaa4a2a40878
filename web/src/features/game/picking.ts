import { useState } from "preact/hooks";
import { useTable } from "../../session/context";
import { gameNotes } from "../../session/notes";
import type { Action, Prompt } from "../../shared/protocol";
import { toast } from "../../shared/ui/toasts";
import { tellError } from "../../shared/words/language";

type PickAction = Extract<Action, { target: number }>;

/** A decision that is made by tapping a seat and then confirming on the desk. */
export interface Picking {
  prompt: Prompt;
  /** Those that look pickable. */
  seats: number[];
  picked: PickAction | undefined;
  pick(seat: number): void;
}

type Choice = { prompt: string; seat: number } | null;

export function usePicking(): Picking | null {
  const [choice, setChoice] = useState<Choice>(null);
  return pickingOf(useTable(), choice, setChoice);
}

export function pickingOf(
  { prompt, table, board, you, name }: ReturnType<typeof useTable>,
  choice: Choice,
  setChoice: (choice: Choice) => void,
): Picking | null {
  const offers = prompt?.actions.filter((action) => "target" in action) ?? [];
  if (!prompt || !offers.length || !gameNotes(table, you.seat).roleSeen) return null;
  // That Hitler may not be shot would show a neighbour who he is, so only a tap finds it out.
  const secret = prompt.barred.filter(
    ({ rule }) => rule === "target_teammate" && board?.phase === "execution",
  );
  return {
    prompt,
    seats: [...offers.map(({ target }) => target), ...secret.map(({ seat }) => seat)].sort(),
    picked: offers.find(({ target }) => choice?.prompt === prompt.id && target === choice.seat),
    pick(seat) {
      const barred = prompt.barred.find((bar) => bar.seat === seat);
      if (barred) toast(`${name(seat)}: ${tellError(barred.rule)}`);
      else setChoice({ prompt: prompt.id, seat });
    },
  };
}
