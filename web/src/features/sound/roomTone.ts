import { hertz } from "./instruments";
import type { Studio } from "./studio";

/** Time constants in seconds: the room changes too slowly to be noticed, and stops at once. */
const DRIFT = 0.8;
const FADE = 0.08;

/** Air and a low open fifth. With tension the fifth sours, the tone brightens and throbs, and a high semitone creeps in. */
export class RoomTone {
  private readonly volume: GainNode;
  private readonly sources: AudioScheduledSourceNode[] = [];
  private readonly controls: [control: AudioParam, setting: (tension: number) => number][];

  constructor(private readonly studio: Studio) {
    const { context } = studio;
    const gain = (value: number) => new GainNode(context, { gain: value });
    const [throbbing, depth, whine] = [gain(1), gain(0), gain(0)];
    const muffle = new BiquadFilterNode(context, { frequency: 220 });
    this.volume = gain(0);
    muffle.connect(throbbing).connect(this.volume).connect(studio.stage);

    const air = studio.noise(context.currentTime);
    this.sources.push(air);
    air.connect(gain(1.6)).connect(muffle);
    this.wave("sawtooth", hertz(38)).connect(gain(0.5)).connect(muffle);
    const fifth = this.wave("sawtooth", hertz(45));
    fifth.connect(gain(0.35)).connect(muffle);
    for (const note of [74, 75]) this.wave("triangle", hertz(note)).connect(whine);
    whine.connect(throbbing);
    const pulse = this.wave("sine", 0.15);
    pulse.connect(depth).connect(throbbing.gain);

    this.controls = [
      [this.volume.gain, (tension) => 0.008 + 0.007 * tension],
      [muffle.frequency, (tension) => 220 + 430 * tension],
      [fifth.detune, (tension) => -100 * tension ** 2],
      [whine.gain, (tension) => 0.16 * tension ** 3],
      [pulse.frequency, (tension) => 0.15 + 1.35 * tension ** 2],
      [depth.gain, (tension) => 0.1 + 0.3 * tension],
    ];
  }

  tighten(tension: number) {
    const within = Math.min(Math.max(tension || 0, 0), 1);
    for (const [control, setting] of this.controls) {
      control.setTargetAtTime(setting(within), this.studio.context.currentTime, DRIFT);
    }
  }

  stop() {
    const now = this.studio.context.currentTime;
    this.volume.gain.setTargetAtTime(0, now, FADE);
    for (const source of this.sources) source.stop(now + 8 * FADE);
  }

  private wave(type: OscillatorType, frequency: number) {
    const wave = new OscillatorNode(this.studio.context, { type, frequency });
    this.sources.push(wave);
    wave.start();
    return wave;
  }
}
