import { batch, type Signal, signal } from "@preact/signals";
import { openClaims } from "../../session/claims";
import { merge, type View } from "../../session/view";
import { play } from "../../shared/browser/sound";
import type { Scene, State } from "../../shared/protocol";
import { beatsOf, leftBy } from "./script";

interface Arrival {
  frame: State;
  at: number;
}

export interface Playing {
  scene: Scene;
  /** How many of its beats have passed. */
  beat: number;
}

/** Holds frames back while their scenes play, so that nothing on the page tells a result early. */
export class Director {
  readonly playing = signal<Playing | null>(null);
  private readonly waiting: Arrival[] = [];
  private timers: number[] = [];
  /** The frame being played, and the view as it was before, of which the one shown is a copy. */
  private held: (Arrival & { before: View }) | null = null;
  private toCome: Scene[] = [];
  private hurried = false;

  /** `early` is called when the last scene ends before its time. */
  constructor(
    private readonly view: Signal<View | null>,
    private readonly early: () => void,
  ) {}

  readonly take = (frame: State) => {
    const behind = frame.scenes && this.waiting.some((earlier) => earlier.frame.scenes);
    if (frame.full || behind) this.catchUp();
    this.waiting.push({ frame, at: performance.now() });
    if (!this.playing.peek()) this.goOn();
  };

  /** A deal hides nothing, so it plays over the table that it has brought. */
  playOver(scenes: Scene[]) {
    this.toCome = [...scenes];
    this.goOn();
  }

  readonly skip = () => {
    const playing = this.playing.peek();
    if (!playing) return;
    const missed = beatsOf(playing.scene).slice(playing.beat);
    this.hurried = true;
    batch(() => {
      if (missed.some(({ tells }) => tells)) this.tell(playing.scene);
      this.goOn();
    });
  };

  readonly catchUp = () => {
    batch(() => {
      this.toCome = [];
      this.endScene();
      for (const { frame, at } of this.waiting.splice(0))
        this.view.value = merge(this.view.peek(), frame, at);
    });
  };

  private endScene() {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.playing.value = null;
    if (!this.held || this.toCome.length) return;
    this.view.value = merge(this.held.before, this.held.frame, this.held.at);
    this.held = null;
  }

  private goOn() {
    this.endScene();
    while (!this.toCome.length) {
      const arrival = this.waiting.shift();
      if (!arrival) {
        if (this.hurried) this.early();
        this.hurried = false;
        return;
      }
      this.open(arrival);
    }
    const scene = this.toCome.shift() as Scene;
    const after = (share: number, step: () => void) =>
      this.timers.push(setTimeout(() => batch(step), share * scene.seconds * 1000));
    this.playing.value = { scene, beat: 0 };
    for (const [index, { at, cue, tells }] of beatsOf(scene).entries()) {
      after(at, () => {
        this.playing.value = { scene, beat: index + 1 };
        if (cue) play(cue);
        if (tells) this.tell(scene);
      });
    }
    after(1, () => this.goOn());
  }

  private open({ frame, at }: Arrival) {
    const before = this.view.peek();
    this.toCome = document.hidden ? [] : [...(frame.scenes ?? [])];
    if (!this.toCome.length || frame.full || !before?.board) {
      this.view.value = merge(before, frame, at);
      return;
    }
    this.held = { frame, at, before };
    // No move is open in a game that has gone on, but a claim still is.
    const board = { ...before.board, pending: [] };
    const optional = openClaims(before.optional);
    this.view.value = { ...before, board, prompt: null, optional, seconds_left: null, held: true };
  }

  private tell(scene: Scene) {
    const shown = this.view.peek();
    if (!this.held || !shown) return;
    const events = this.held.frame.events ?? [];
    const told = events.slice(0, events.findLastIndex(({ type }) => type === scene.event.type) + 1);
    this.view.value = {
      ...shown,
      board: leftBy(scene, shown.board),
      news: [...this.held.before.news, ...told],
    };
  }
}
