import { signal } from "@preact/signals";
import type { ClientFrame, Signal, Voice } from "../shared/protocol";

/** Longer than two of the greetings that everyone in the voice repeats. */
const QUIET_MS = 25_000;

/** What the table's screens know of the voice. The call itself is in features/voice. */
export class VoiceLink {
  /** Counts the sockets that the server has greeted. Null while there is none. */
  readonly socket = signal<number | null>(null);
  readonly speaking = signal<number[]>([]);
  readonly othersIn = signal(false);
  readonly joined = signal(false);
  listener: ((frame: Voice | Signal) => void) | undefined;
  private fading: number | undefined;

  constructor(
    private readonly code: string,
    readonly send: (frame: ClientFrame) => void,
  ) {
    this.joined.value = history.state?.voice === code;
  }

  /** Kept in the tab's history entry: a reload joins again, and a visit tomorrow does not. */
  join(on: boolean) {
    history.replaceState({ ...history.state, voice: on && this.code }, "");
    this.joined.value = on;
  }

  receive(frame: Voice | Signal) {
    if (frame.type === "signal" && frame.kind === "here") {
      this.othersIn.value = true;
      clearTimeout(this.fading);
      this.fading = setTimeout(() => {
        this.othersIn.value = false;
      }, QUIET_MS);
    }
    this.listener?.(frame);
  }
}
