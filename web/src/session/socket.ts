import { signal } from "@preact/signals";
import { device, isOnDevice, type Line } from "../shared/http/hosts";
import type { ClientFrame, ServerFrame } from "../shared/protocol";

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const QUIET_MS = 15_000;
const ANSWER_MS = 8000;
/** A socket that slept is probably dead, and the player is looking at the screen. */
const WAKING_ANSWER_MS = 2000;
const UPGRADE_REQUIRED = 426;
/** One or two may be a server that came back just after an attempt. */
const BLOCKED_AFTER = 3;

interface Listener {
  opened(): void;
  received(frame: ServerFrame): void;
  dropped(): void;
}

/** A WebSocket that comes back for ever, and notices when it has died without closing. */
export class Socket {
  /** Attempts in a row that never opened, although plain HTTP reached the server. */
  private readonly notUpgraded = signal(0);
  private socket: Line | null = null;
  private opened = false;
  private failures = 0;
  /** Whichever is due next: a retry, a ping, or giving up on an answer. */
  private timer: number | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.listening;
    const wake = () => this.wake();
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && wake(), { signal });
    addEventListener("offline", () => isOnDevice(code) || this.drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
    this.connect();
  }

  /** Something on the way, usually a proxy, lets HTTP through but no WebSocket. */
  get blocked(): boolean {
    return this.notUpgraded.value >= BLOCKED_AFTER;
  }

  send(frame: ClientFrame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  reconnect() {
    this.abandon();
    this.connect();
  }

  close() {
    this.listening.abort();
    this.abandon();
  }

  private get path(): string {
    return `/api/tables/${this.code}/socket`;
  }

  private connect() {
    const socket: Line = isOnDevice(this.code)
      ? device().openSocket(this.code)
      : new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.socket = socket;
    this.opened = false;
    socket.onopen = () => {
      this.opened = true;
      this.notUpgraded.value = 0;
      this.listener.opened();
    };
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      const frame: ServerFrame = JSON.parse(data);
      if (frame.type === "state") this.failures = 0;
      this.after(QUIET_MS, () => this.ping(ANSWER_MS));
      this.listener.received(frame);
    };
    this.after(ANSWER_MS + this.backoff(), () => this.drop());
  }

  private ping(patience: number) {
    this.send({ type: "ping" });
    this.after(patience, () => this.drop());
  }

  private wake() {
    if (this.socket?.readyState === WebSocket.OPEN) return this.ping(WAKING_ANSWER_MS);
    // An attempt that began on the network before this one may hang for a long time.
    this.reconnect();
  }

  /** A browser does not say why a socket failed, so this asks over HTTP. */
  private async diagnose() {
    const answer = await fetch(this.path).catch(() => null);
    const reached = answer?.status === UPGRADE_REQUIRED && !this.opened;
    this.notUpgraded.value = reached ? this.notUpgraded.value + 1 : 0;
  }

  private drop() {
    if (!this.opened && !isOnDevice(this.code)) void this.diagnose();
    this.abandon();
    // The jitter keeps every table from returning at the same instant after a restart.
    this.after(this.backoff() * (0.5 + Math.random() / 2), () => this.connect());
    this.failures += 1;
    this.listener.dropped();
  }

  private backoff(): number {
    return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures);
  }

  private abandon() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delay: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
