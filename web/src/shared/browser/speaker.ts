/** Speaks with the browser's own voices. */

/** For each portrait: which of the language's voices, its pitch and its rate. */
const MANNERS = [
  [0, 1, 1.2],
  [1, 1.3, 1.05],
  [2, 0.8, 0.92],
  [3, 1.5, 1],
  [4, 0.5, 0.95],
  [5, 1.1, 1.15],
  [2, 0.65, 0.9],
  [1, 1.2, 0.88],
  [0, 1.05, 1.12],
  [3, 1.4, 0.9],
  [4, 0.85, 1.08],
  [5, 1.15, 1],
] as const;
const STALE_MS = 6000;
/** Some voices never report that they have finished. */
const LONGEST_MS = 15_000;

/** A voice that is not local sends its text to the browser's maker, so it is the last resort. */
function voicesFor(language: string) {
  const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.split(/[-_]/)[0] === language);
  const local = voices.filter(({ localService }) => localService);
  return local.length ? local : voices;
}

/** Says one line at a time. Only the newest waits its turn, and not for long, so it keeps up with the table. */
export class Speaker {
  private current: SpeechSynthesisUtterance | undefined;
  private waiting: { utterance: SpeechSynthesisUtterance; since: number } | undefined;
  private timer: number | undefined;

  say(text: string, portrait: number, language: string) {
    const [choice, pitch, rate] = MANNERS[portrait] ?? MANNERS[0];
    const voices = voicesFor(language);
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { lang: language, voice: voices[choice % voices.length] ?? null, pitch, rate });
    this.waiting = { utterance, since: performance.now() };
    if (!this.current) this.next();
  }

  stop() {
    this.waiting = undefined;
    this.cutShort();
  }

  private cutShort() {
    this.current = undefined;
    speechSynthesis.cancel();
    this.next();
  }

  private next() {
    const { waiting } = this;
    clearTimeout(this.timer);
    this.waiting = this.current = undefined;
    if (!waiting || performance.now() - waiting.since > STALE_MS) return;
    const { utterance } = waiting;
    this.current = utterance;
    utterance.onend = utterance.onerror = () => this.current === utterance && this.next();
    this.timer = setTimeout(() => this.cutShort(), LONGEST_MS);
    speechSynthesis.speak(utterance);
  }
}
