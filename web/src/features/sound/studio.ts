/** The room that every sound is played in, and the raw materials: noise and things that ring. */

const NOISE_SECONDS = 3;
const REVERB_SECONDS = 0.9;
/** The first echoes, off the table and the nearest walls, in seconds. */
const REFLECTIONS = [0.007, 0.013, 0.019, 0.029, 0.041];
/** Time constants in a fall of 60 dB. */
const FALL = Math.log(1000);

/** Times are in seconds, and `decay` is the time to fall by 60 dB. */
interface Envelope {
  gain: number;
  decay: number;
  attack?: number;
  hold?: number;
}

/** A band of noise around `hz`, which may slide `to` another. */
interface Band {
  hz: number;
  to?: number;
  q?: number;
  type?: BiquadFilterType;
}

/** One way in which a body vibrates. Each number multiplies that of the whole sound. */
export type Mode = readonly [hz: number, gain: number, decay: number];

export class Studio {
  /** Sounds that are played here are heard with the room's reverb. */
  readonly stage: AudioNode;
  private readonly volume: GainNode;
  private readonly hiss: AudioBuffer;

  constructor(
    readonly context: BaseAudioContext,
    private readonly random = Math.random,
  ) {
    this.hiss = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = this.between(-1, 1);

    const limiter = new DynamicsCompressorNode(context, {
      threshold: -6,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.12,
    });
    const reverb = new ConvolverNode(context, { disableNormalization: true, buffer: this.echoes() });
    this.stage = new GainNode(context);
    this.volume = new GainNode(context);
    this.stage.connect(limiter);
    this.stage.connect(reverb).connect(limiter);
    // The compressor adds 3.4 dB of its own, which would leave no room for the start of a bang.
    const headroom = new GainNode(context, { gain: 0.75 });
    limiter.connect(headroom).connect(this.volume).connect(context.destination);
  }

  between(low: number, high: number) {
    return low + (high - low) * this.random();
  }

  /** Also silences what is still ringing. */
  mute(muted: boolean) {
    this.volume.gain.setTargetAtTime(muted ? 0 : 1, this.context.currentTime, 0.01);
  }

  /** Endless white noise, from a different place each time. */
  noise(at: number) {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    source.start(at, this.between(0, NOISE_SECONDS));
    return source;
  }

  /** A burst of noise: a slap, a breath or a blast. */
  burst(at: number, sound: Band & Envelope) {
    const { amplifier, end } = this.envelope(at, sound);
    this.band(at, end, sound).connect(amplifier);
  }

  /** Noise that catches and slips `grains` times a second, as fibres do. It is loudest at `crest`, from 0 to 1. */
  scrape(at: number, sound: Band & { gain: number; length: number; grains: number; crest: number }) {
    const { gain, length, grains, crest } = sound;
    const steps = Math.ceil(length * grains);
    const curve = Float32Array.from({ length: steps + 1 }, (_, step) => {
      const swell = Math.min(step / steps / crest, (1 - step / steps) / (1 - crest));
      return gain * swell * (0.25 + this.random() ** 5);
    });
    const amplifier = new GainNode(this.context, { gain: 0 });
    amplifier.gain.setValueCurveAtTime(curve, at, length);
    this.band(at, at + length, sound)
      .connect(amplifier)
      .connect(this.stage);
  }

  /** A struck body. With a `bend` it starts that many times sharper, as a skin does. */
  ring(at: number, modes: readonly Mode[], sound: Envelope & { hz: number; bend?: number }) {
    for (const [ratio, gain, decay] of modes) {
      const hz = sound.hz * ratio;
      const mode = { ...sound, gain: sound.gain * gain, decay: sound.decay * decay };
      const { amplifier, end } = this.envelope(at, mode);
      const wave = new OscillatorNode(this.context, { frequency: hz * (sound.bend ?? 1) });
      if (sound.bend) wave.frequency.setTargetAtTime(hz, at, 0.02);
      wave.connect(amplifier);
      wave.start(at);
      wave.stop(end);
    }
  }

  /** A gain on the stage that rises, holds and dies away. */
  envelope(at: number, { gain, decay, attack = 0.0006, hold = 0 }: Envelope) {
    const amplifier = new GainNode(this.context, { gain: 0 });
    amplifier.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(gain, at + attack)
      .setTargetAtTime(0, at + attack + hold, decay / FALL);
    amplifier.connect(this.stage);
    return { amplifier, end: at + attack + hold + decay };
  }

  private band(at: number, end: number, { hz, to, q = 0.7, type = "bandpass" }: Band) {
    const filter = new BiquadFilterNode(this.context, { type, frequency: hz, Q: q });
    if (to) filter.frequency.setValueAtTime(hz, at).exponentialRampToValueAtTime(to, end);
    const source = this.noise(at);
    source.stop(end);
    return source.connect(filter);
  }

  /** A panelled room's answer to a click: a few echoes, then a wash that darkens as it fades. */
  private echoes() {
    const rate = this.context.sampleRate;
    const buffer = this.context.createBuffer(2, Math.round(REVERB_SECONDS * rate), rate);
    for (const channel of [0, 1]) {
      const samples = buffer.getChannelData(channel);
      let [wash, level, brightness] = [0, 3.5 / Math.sqrt(rate), 0.6];
      const [fading, darkening] = [Math.exp(-FALL / samples.length), Math.exp(-2.5 / samples.length)];
      for (let index = Math.round(0.012 * rate); index < samples.length; index++) {
        wash += brightness * (this.between(-1, 1) - wash);
        samples[index] = wash * level;
        level *= fading;
        brightness *= darkening;
      }
      for (const [order, delay] of REFLECTIONS.entries()) {
        samples[Math.round(delay * this.between(0.85, 1.15) * rate)] = 0.16 * (-0.8) ** order;
      }
    }
    return buffer;
  }
}
