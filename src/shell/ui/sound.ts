// Wood, synthesised: a knock is a few decaying tones and a burst of noise.
import { soundOn, studio, type Studio, type Voice } from './studio.ts';

export interface Timbre {
  /** Hz, strongest first. */
  tones: number[];
  /** Seconds. */
  decay: number;
  /** How much of the sound is the click of the first touch, from 0 to 1. */
  click: number;
  /** Whether it is a note, and must keep its pitch. */
  tuned?: boolean;
}

/** Where a sound comes from. */
export interface Placing {
  /** From -1 at the left to 1 at the right. */
  pan: number;
  /** From 0 at hand to 1 at the far end. */
  distance: number;
}

/** Seconds. */
const CLICK_TIME = 0.003;

const recordings = new Map<Timbre, AudioBuffer>();

/** Each timbre is worked out once, so that a knock costs a frame next to nothing. */
function recordingOf(timbre: Timbre, context: AudioContext): AudioBuffer {
  const known = recordings.get(timbre);
  if (known) return known;
  const { sampleRate } = context;
  const recording = context.createBuffer(1, Math.ceil(1.5 * timbre.decay * sampleRate), sampleRate);
  const samples = recording.getChannelData(0);
  for (let index = 0; index < 10 * CLICK_TIME * sampleRate; index++)
    samples[index] =
      (Math.random() * 2 - 1) * timbre.click * Math.exp(-index / sampleRate / CLICK_TIME);
  for (const [rank, tone] of timbre.tones.entries()) {
    // Each sample of a dying sine follows from the two before it, so none needs a sine of its own.
    const turn = (2 * Math.PI * tone) / sampleRate;
    const left = Math.exp(-(5 + 2.5 * rank) / timbre.decay / sampleRate);
    const [ofLast, ofFormer] = [2 * left * Math.cos(turn), left * left];
    let [former, last] = [0, (left * Math.sin(turn)) / (rank + 1)];
    for (let index = 1; index < samples.length; index++) {
      samples[index] += last;
      const next = ofLast * last - ofFormer * former;
      former = last;
      last = next;
    }
  }
  recordings.set(timbre, recording);
  return recording;
}

/** Works out those that are new ahead of their knocks, each in a task of its own. */
export function prepareKnocks(timbres: Timbre[]): void {
  for (const timbre of timbres)
    if (studio && !recordings.has(timbre))
      setTimeout(() => studio && recordingOf(timbre, studio.context));
}

function freeVoice({ context, out, voices }: Studio): Voice {
  const free = voices.find(({ freeAt }) => freeAt <= context.currentTime);
  if (free) return free;
  const [filter, gain] = [new BiquadFilterNode(context), new GainNode(context)];
  const panner = new StereoPannerNode(context);
  filter.connect(gain).connect(panner).connect(out);
  return voices[voices.push({ filter, gain, panner, freeAt: 0 }) - 1];
}

/** `strength` runs from 0 to 1. A harder knock is louder and brighter. It comes `after` so many seconds. */
export function knock(
  timbre: Timbre,
  strength: number,
  { pan, distance }: Placing,
  after = 0,
): void {
  if (studio?.context.state !== 'running' || !soundOn.get()) return;
  const { context } = studio;
  // No two pieces of wood ring quite alike.
  const playbackRate = timbre.tuned ? 1 : 0.965 + Math.random() * 0.07;
  const buffer = recordingOf(timbre, context);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  const voice = freeVoice(studio);
  voice.filter.frequency.value = (2200 + 7000 * strength) * (1 - 0.6 * distance);
  voice.gain.gain.value = 0.5 * strength ** 0.7 * (1 - 0.45 * distance);
  voice.panner.pan.value = pan;
  voice.freeAt = context.currentTime + after + buffer.duration / playbackRate;
  source.connect(voice.filter);
  source.start(context.currentTime + after);
}

/** ms. */
const BUZZ = 15;

/** A knock that is felt. It goes with the sound, and iPads and iPhones have no way to give it. */
export function buzz(): void {
  // Before a first touch the browser refuses, and logs that it has.
  if (soundOn.get() && studio) navigator.vibrate?.(BUZZ);
}

/** The hiss of wood on wood. It dies away unless it is renewed, so a pause is silent. */
export function rub(strength: number): void {
  if (!studio || !soundOn.get()) return;
  const now = studio.context.currentTime;
  studio.rubbing.gain.cancelScheduledValues(now);
  studio.rubbing.gain.setTargetAtTime(0.09 * strength, now, 0.02);
  studio.rubbing.gain.setTargetAtTime(0, now + 0.12, 0.03);
}
