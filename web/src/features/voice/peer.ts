import type { Signal, Voice } from "../../shared/protocol";

const GATHERING_MS = 2500;
const CONNECTING_MS = 20_000;
/** A quarter of a second at a fiftieth of full volume. */
const SPEECH_ENERGY = 1e-4;

/** The sound to and from one other socket. Each attempt is a new connection, with nothing to renegotiate. */
export class Peer {
  heardAt = performance.now();
  private readonly audio = document.createElement("audio");
  private connection: RTCPeerConnection | undefined;
  private attempt = 0;
  private attemptAt = -Infinity;
  private workedAt = performance.now();
  private audible = false;
  private sending: MediaStreamTrack | null = null;
  private energy = 0;

  constructor(
    readonly member: number,
    private readonly send: (signal: Pick<Signal, "kind" | "sdp" | "attempt">) => void,
  ) {
    this.audio.dataset.member = `${member}`;
    this.audio.muted = true;
    document.body.append(this.audio);
  }

  get connected(): boolean {
    return this.connection?.connectionState === "connected";
  }

  get needsAttempt(): boolean {
    const broken = ["failed", "disconnected"].includes(this.connection?.connectionState ?? "");
    return !this.connected && (broken || performance.now() - this.attemptAt > CONNECTING_MS);
  }

  get unreachable(): boolean {
    if (this.connected) this.workedAt = performance.now();
    return performance.now() - this.workedAt > CONNECTING_MS;
  }

  /** Since it was last asked. */
  async spoke(): Promise<boolean> {
    const stats = this.audible ? await this.line?.receiver.getStats().catch(() => null) : null;
    const before = this.energy;
    stats?.forEach((one) => {
      if (one.type === "inbound-rtp") this.energy = one.totalAudioEnergy ?? 0;
    });
    return this.audible && this.energy - before > SPEECH_ENERGY;
  }

  /** The listener decides what is audible, so a sender that ignores the rules gains nothing. */
  allow(audible: boolean, sending: MediaStreamTrack | null) {
    this.audible = audible;
    this.sending = sending;
    this.audio.muted = !audible;
    const { line } = this;
    if (!line || this.connection?.signalingState === "closed") return;
    line.receiver.track.enabled = audible;
    line.sender.replaceTrack(sending).catch(console.warn);
    // After a reload, a browser may play nothing until the page is touched.
    if (this.audio.paused && this.audio.srcObject) this.audio.play().catch(() => {});
  }

  async offer(terms: Voice) {
    const connection = this.connect(terms, this.attempt + 1);
    connection.addTransceiver("audio");
    await this.describe(connection, "offer");
  }

  async answer(terms: Voice, { sdp, attempt = 0 }: Signal) {
    const connection = this.connect(terms, attempt);
    await connection.setRemoteDescription({ type: "offer", sdp });
    const [line] = connection.getTransceivers();
    if (line) line.direction = "sendrecv";
    await this.describe(connection, "answer");
  }

  async accept({ sdp, attempt }: Signal) {
    if (attempt === this.attempt && this.connection?.signalingState === "have-local-offer") {
      await this.connection.setRemoteDescription({ type: "answer", sdp });
    }
  }

  close() {
    this.connection?.close();
    this.connection = undefined;
    this.audio.srcObject = null;
    this.audio.remove();
  }

  /** Only the first is ever played, whatever else an offer holds. */
  private get line(): RTCRtpTransceiver | undefined {
    return this.connection?.getTransceivers()[0];
  }

  private connect({ ice_servers, relay_only }: Voice, attempt: number) {
    this.connection?.close();
    this.attempt = attempt;
    this.attemptAt = performance.now();
    this.connection = new RTCPeerConnection({
      iceServers: ice_servers,
      iceTransportPolicy: relay_only ? "relay" : "all",
      bundlePolicy: "max-bundle",
    });
    return this.connection;
  }

  private async describe(connection: RTCPeerConnection, kind: "offer" | "answer") {
    const track = this.line?.receiver.track;
    if (connection !== this.connection || !track) return;
    this.audio.srcObject = new MediaStream([track]);
    this.allow(this.audible, this.sending);
    await connection.setLocalDescription();
    await gathered(connection);
    if (connection === this.connection) {
      this.send({ kind, sdp: forSpeech(connection.localDescription?.sdp), attempt: this.attempt });
    }
  }
}

/** A phone encodes its voice once for each listener, so this asks for no more than speech needs. */
const forSpeech = (sdp = "") =>
  sdp.replace(/^a=fmtp:.*useinbandfec=1.*$/m, "$&;usedtx=1;maxplaybackrate=16000\r\na=ptime:40");

/** The addresses go in one message. A server that does not answer is not waited for. */
function gathered(connection: RTCPeerConnection) {
  return new Promise<void>((done) => {
    if (connection.iceGatheringState === "complete") return done();
    connection.onicecandidate = ({ candidate }) => (candidate ? setTimeout(done, GATHERING_MS) : done());
  });
}
