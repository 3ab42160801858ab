// Wood, synthesised: a knock is a few decaying tones and a burst of noise.
import { setting } from './settings.ts';

export const soundOn = setting('sound', [true, false]);

export interface Timbre {
  /** Hz, strongest first. */
  tones: number[];
  /** Seconds. */
  decay: number;
  /** How much of the sound is the click of the first touch, from 0 to 1. */
  click: number;
}

/** Where a sound comes from. */
export interface Placing {
  /** From -1 at the left to 1 at the right. */
  pan: number;
  /** From 0 at hand to 1 at the far end. */
  distance: number;
}

interface Studio {
  context: AudioContext;
  out: AudioNode;
  noise: AudioBuffer;
  rubbing: GainNode;
}

let studio: Studio | undefined;

function buildStudio(): Studio {
  const context = new AudioContext({ latencyHint: 'interactive' });
  const out = new DynamicsCompressorNode(context);
  out.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  const rubbing = new GainNode(context, { gain: 0 });
  const hiss = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: 700, Q: 0.8 });
  hiss.connect(band).connect(rubbing).connect(out);
  hiss.start();
  return { context, out, noise, rubbing };
}

/** Audio may only start from a gesture, and the browser suspends it in the background. */
export function listenForGestures(): void {
  const wake = (): void => {
    if (!soundOn.get() || typeof AudioContext === 'undefined') return;
    studio ??= buildStudio();
    if (studio.context.state !== 'running') studio.context.resume().catch(() => {});
  };
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, true);
}

/** `strength` runs from 0 to 1. A harder knock is louder and brighter. */
export function knock(timbre: Timbre, strength: number, { pan, distance }: Placing): void {
  if (studio?.context.state !== 'running' || !soundOn.get()) return;
  const { context, out, noise } = studio;
  const now = context.currentTime;
  const brightness = (2200 + 7000 * strength) * (1 - 0.6 * distance);
  const colour = new BiquadFilterNode(context, { type: 'lowpass', frequency: brightness });
  colour.connect(new StereoPannerNode(context, { pan })).connect(out);
  const loudness = 0.6 * strength ** 0.7 * (1 - 0.45 * distance);
  const sound = (source: AudioScheduledSourceNode, level: number, decay: number): void => {
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(level, now);
    envelope.gain.setTargetAtTime(0, now, decay / 5);
    source.connect(envelope).connect(colour);
    source.start(now);
    source.stop(now + 1.5 * decay);
  };
  // No two pieces of wood ring quite alike.
  const detune = (Math.random() - 0.5) * 120;
  timbre.tones.forEach((frequency, rank) => {
    const tone = new OscillatorNode(context, { frequency, detune });
    sound(tone, loudness / (rank + 1), timbre.decay / (1 + rank / 2));
  });
  sound(new AudioBufferSourceNode(context, { buffer: noise }), loudness * timbre.click, 0.015);
}

/** The hiss of wood on wood. It dies away unless it is renewed, so a pause is silent. */
export function rub(strength: number): void {
  if (!studio || !soundOn.get()) return;
  const now = studio.context.currentTime;
  studio.rubbing.gain.cancelScheduledValues(now);
  studio.rubbing.gain.setTargetAtTime(0.09 * strength, now, 0.02);
  studio.rubbing.gain.setTargetAtTime(0, now + 0.08, 0.03);
}
