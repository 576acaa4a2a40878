import { useEffect, useState } from "preact/hooks";
import { useTable } from "../../session/context";
import type { Message } from "../../shared/protocol";
import { classes } from "../../shared/ui/classes";
import { concernsMe, useLines, useNewMessages, useTypists } from "./hearing";

const SHOWN_MS = 3000;
const PER_LETTER_MS = 50;
const LONGEST_MS = 9000;

/** Draws what goes on a seat: a bubble for whoever spoke last, and dots for those who are typing. */
export function useSpeech() {
  const at = useTable();
  const typists = useTypists();
  const lines = useLines();
  const [latest, setLatest] = useState<Message>();
  useNewMessages((messages) => {
    const spoken = messages.findLast(({ seat, game }) => seat !== null && game === at.table.game);
    if (spoken) setLatest(spoken);
  });
  useEffect(() => {
    const reading = Math.min(LONGEST_MS, SHOWN_MS + PER_LETTER_MS * (latest?.text?.length ?? 0));
    const fading = setTimeout(() => setLatest(undefined), reading);
    return () => clearTimeout(fading);
  }, [latest]);

  // Screen readers have the chat. A line that is muted or erased meanwhile takes its bubble with it.
  return (seat: number) =>
    latest?.seat === seat && lines.includes(latest) ? (
      <span key="said" class={classes("speech spoken", concernsMe(latest, at) && "to-me")} aria-hidden="true">
        <span dir="auto">{latest.text}</span>
      </span>
    ) : (
      typists.includes(seat) && <span class="speech typing" aria-hidden="true" />
    );
}
