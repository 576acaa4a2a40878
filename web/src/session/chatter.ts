import { signal } from "@preact/signals";
import type { ClientFrame, Suggestion, Suggestions } from "../shared/protocol";

const TYPING_SHOWN_MS = 3000;
const TYPING_SENT_MS = 2000;

/** The talk that is neither kept nor sent again: who is typing, and what this player could say. */
export class Chatter {
  readonly typists = signal<number[]>([]);
  /** By the seat that they are about, or null for the table. */
  readonly suggestions = signal(new Map<number | null, Suggestion[]>());
  private readonly timers = new Map<number, number>();
  private typedAt = -Infinity;

  constructor(private readonly send: (frame: ClientFrame) => void) {}

  type() {
    if (performance.now() - this.typedAt < TYPING_SENT_MS) return;
    this.typedAt = performance.now();
    this.send({ type: "typing" });
  }

  ask(about: number | null) {
    this.send({ type: "suggest", about });
  }

  offer({ about, items }: Omit<Suggestions, "type">) {
    this.suggestions.value = new Map(this.suggestions.peek()).set(about, items);
  }

  showTyping(seat: number, typing: boolean) {
    clearTimeout(this.timers.get(seat));
    this.timers.delete(seat);
    const stop = () => this.showTyping(seat, false);
    if (typing) this.timers.set(seat, setTimeout(stop, TYPING_SHOWN_MS));
    this.typists.value = [...this.timers.keys()];
  }
}
