import { batch, signal } from "@preact/signals";
import { keptInTab } from "../shared/browser/stored";
import { needsUpgrade, reloadKeeping, takeKeptDraft } from "../shared/loading/upgrade";
import type { Ack, Code, Command, ErrorFrame, Goodbye, ServerFrame, State } from "../shared/protocol";
import { language } from "../shared/words/language";
import { Chatter } from "./chatter";
import { deviceId, randomId } from "./identity";
import { Socket } from "./socket";
import { merge, type View } from "./view";
import { VoiceLink } from "./voice";

const RESEND_MS = 2000;

type WithoutId<C> = C extends Command ? Omit<C, "id"> : never;
export type Order = WithoutId<Command>;

interface Unanswered {
  command: Command;
  settle(answer: Ack | ErrorFrame): void;
}

/** One member's line to one table. A command is kept until it is answered, and always has the same id. */
export class Connection {
  readonly view = signal<View | null>(null);
  readonly trouble = signal<"offline" | "unavailable" | "rate_limited" | null>(null);
  readonly goodbye = signal<Goodbye["reason"] | null>(null);
  /** With a goodbye: why this browser cannot come in again. */
  excluded: Goodbye["excluded"];
  /** Decides when each frame is shown, once the scenes have loaded. */
  director?: (frame: State) => void;
  readonly chatter: Chatter;
  readonly voice: VoiceLink;
  private greetings = 0;
  private readonly unanswered = new Map<Command["id"], Unanswered>();
  private readonly socket: Socket;
  private greeted = false;
  /** The page draws no more states, and reloads as soon as no command waits for an answer. */
  private outdated = false;
  private language: string | undefined;
  private resending: number | undefined;

  constructor(
    code: string,
    token: string | null,
    private readonly refused: (code: Code) => void,
    /** On a shared device, whose secrets to ask for. */
    private readonly sharer?: number,
  ) {
    this.chatter = new Chatter(
      keptInTab(`draft:${code}:${sharer ?? ""}`),
      (frame) => this.greeted && this.socket.send(frame),
      (line) => this.ask(line),
    );
    this.chatter.draft.value ||= takeKeptDraft();
    this.voice = new VoiceLink(code, (frame) => this.greeted && this.socket.send(frame));
    this.socket = new Socket(code, {
      opened: () => {
        // Waking can replace a socket that was never reported as dropped.
        this.greeted = false;
        this.language = language();
        this.socket.send({
          type: "hello",
          token,
          device: deviceId(),
          language: this.language,
          covered: sharer === undefined,
          as_member: sharer,
        });
      },
      received: (frame) => batch(() => this.receive(frame)),
      dropped: () => {
        this.greeted = false;
        this.voice.socket.value = null;
        this.trouble.value = "offline";
      },
    });
  }

  /** Resolves to whether the table accepted it, however many reconnections that takes. */
  readonly send = async (order: Order): Promise<boolean> => (await this.ask(order)).type === "ack";

  readonly skipped = () => this.greeted && this.socket.send({ type: "skipped" });

  /** The server words the talk in the hello's language, so another language takes another hello. */
  followLanguage() {
    if (this.language && this.language !== language() && !this.goodbye.peek()) this.socket.reconnect();
  }

  get blocked(): boolean {
    return this.socket.blocked;
  }

  close() {
    clearTimeout(this.resending);
    this.socket.close();
  }

  private ask(order: Order): Promise<Ack | ErrorFrame> {
    return new Promise((settle) => {
      // Its prompt is stale, and a refusal would drop a corrected ballot that is stored for the next page.
      if (this.outdated && order.type === "act") return;
      const command = { ...order, id: randomId() };
      this.unanswered.set(command.id, { command, settle });
      if (this.greeted) this.socket.send(command);
    });
  }

  private receive(frame: ServerFrame) {
    if (frame.type === "welcome") this.outdated ||= needsUpgrade(frame.client);
    // Not at once, since an answer may bring on another command, or give a line back to its writer.
    if (this.outdated) setTimeout(() => this.reloadIfDone());
    switch (frame.type) {
      case "state":
        if (!this.outdated) this.show(frame);
        for (const seat of this.chatter.typists.peek()) {
          const typist = this.view.peek()?.table.seats[seat]?.member;
          const spoke = frame.chat?.some((line) => line.type === "message" && line.member === typist);
          if (spoke || frame.full) this.chatter.showTyping(seat, false);
        }
        if (!this.greeted) {
          this.greeted = true;
          this.voice.socket.value = ++this.greetings;
          this.trouble.value = null;
          this.resend();
        }
        break;
      case "typing":
        if (typeof frame.seat === "number") this.chatter.showTyping(frame.seat, true);
        break;
      case "suggestions":
        this.chatter.offer(frame);
        break;
      case "voice":
      case "signal":
        this.voice.receive(frame);
        break;
      case "ack":
        this.answer(frame.id, frame);
        break;
      case "error":
        this.fail(frame);
        break;
      case "goodbye":
        this.close();
        this.excluded = frame.excluded;
        this.goodbye.value = frame.reason;
        break;
    }
  }

  private show(frame: State) {
    if (this.director) this.director(frame);
    else this.view.value = merge(this.view.peek(), frame);
  }

  private reloadIfDone() {
    if (!this.greeted || this.unanswered.size) return;
    this.greeted = false;
    this.close();
    // A sharer's draft is not for whoever holds the device next.
    reloadKeeping(this.sharer === undefined ? this.chatter.draft.peek() : "");
  }

  private fail(error: ErrorFrame) {
    const { id, code } = error;
    // Talk that came too fast goes back to its writer, rather than flooding the table later.
    const type = id === null ? undefined : this.unanswered.get(id)?.command.type;
    const talk = type === "chat" || type === "say";
    if (code === "unavailable" || (code === "rate_limited" && !talk)) {
      this.trouble.value = code;
      clearTimeout(this.resending);
      this.resending = setTimeout(() => this.retry(), RESEND_MS);
      return;
    }
    if (id !== null) this.answer(id, error);
    if (code !== "spells_claim") this.refused(code);
  }

  private answer(id: Command["id"], answer: Ack | ErrorFrame) {
    this.trouble.value = null;
    this.unanswered.get(id)?.settle(answer);
    this.unanswered.delete(id);
  }

  private retry() {
    // The refused frame may have been a ping, and then no answer would take the banner down.
    if (this.greeted && !this.unanswered.size) this.trouble.value = null;
    this.resend();
  }

  private resend() {
    if (this.greeted) for (const { command } of this.unanswered.values()) this.socket.send(command);
  }
}
