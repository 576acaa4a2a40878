import type { VoiceLink } from "../../session/voice";
import type { Signal, Voice } from "../../shared/protocol";
import { Peer } from "./peer";
import { terms } from "./state";

/** Three greetings were missed. */
const GONE_MS = 35_000;

/** A connection to everyone else in the voice. Of two peers, the one whose id sorts first makes the offer. */
export class Mesh {
  readonly peers = new Map<string, Peer>();
  private microphone: MediaStreamTrack | null = null;

  constructor(
    private readonly link: VoiceLink,
    private readonly myNumber: () => number | null,
  ) {}

  receive(frame: Voice | Signal) {
    if (frame.type === "voice") this.follow(frame);
    else this.signalled(frame)?.catch(console.warn);
  }

  speakWith(microphone: MediaStreamTrack | null) {
    this.microphone = microphone;
    this.enforce();
  }

  /** Signals can be lost, so this is repeated. */
  greet() {
    const now = terms.peek();
    if (!now || now.refusal) return;
    this.link.send({ type: "signal", kind: "here" });
    for (const [id, peer] of this.peers) {
      if (!peer.connected && performance.now() - peer.heardAt > GONE_MS) this.drop(id);
    }
  }

  enforce() {
    const { hears = [], heard_by = [] } = terms.peek() ?? {};
    for (const peer of this.peers.values()) {
      peer.allow(hears.includes(peer.member), heard_by.includes(peer.member) ? this.microphone : null);
    }
  }

  close() {
    terms.value = null;
    for (const id of this.peers.keys()) this.drop(id);
  }

  private follow(next: Voice) {
    const before = terms.peek();
    // A table that has just been listed must not keep its direct connections.
    if (
      before?.peer === next.peer &&
      (before.relay_only !== next.relay_only || before.refusal !== next.refusal)
    ) {
      this.close();
      return this.link.send({ type: "join_voice" });
    }
    if (before?.peer !== next.peer) this.close();
    terms.value = next;
    this.enforce();
    if (before?.peer !== next.peer) this.greet();
  }

  private signalled(signal: Signal): Promise<void> | undefined {
    const now = terms.peek();
    const { kind, peer: id = "", member = 0 } = signal;
    if (!now || now.refusal || member === this.myNumber()) return undefined;
    if (kind === "left") return void this.drop(id);
    const known = this.peers.get(id);
    const peer = known ?? new Peer(member, (own) => this.link.send({ type: "signal", to: id, ...own }));
    this.peers.set(id, peer);
    peer.heardAt = performance.now();
    this.enforce();
    if (kind === "offer") return peer.answer(now, signal);
    if (kind === "answer") return peer.accept(signal);
    if (now.peer < id) return peer.needsAttempt ? peer.offer(now) : undefined;
    if (!known) this.link.send({ type: "signal", kind: "here", to: id });
    return undefined;
  }

  private drop(id: string) {
    this.peers.get(id)?.close();
    this.peers.delete(id);
  }
}
