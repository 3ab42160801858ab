// The audio context, which must be there at the first gesture. What is played on it loads later.
import { setting } from '../storage/settings.ts';

export const soundOn = setting('sound', [true, false]);

/** What a knock goes through. */
export interface Voice {
  filter: BiquadFilterNode;
  gain: GainNode;
  panner: StereoPannerNode;
  /** By the context's clock. */
  freeAt: number;
}

export interface Studio {
  context: AudioContext;
  out: AudioNode;
  rubbing: GainNode;
  /** Making nodes is the dearest part of a knock, so they are used again. */
  voices: Voice[];
}

/** ms. */
const FROZEN_AFTER = 500;

export let studio: Studio | undefined;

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
  return { context, out, rubbing, voices: [] };
}

/**
 * Audio may only start from a gesture. After a screen lock, Safari's may say that it runs while its
 * clock stands still, and only a new context mends that.
 */
export function listenForGestures(): void {
  let wasHidden = false;
  let lastSeen = { clock: -1, at: 0 };
  const wake = ({ timeStamp }: Event): void => {
    if (!soundOn.get() || typeof AudioContext === 'undefined') return;
    const clock = studio?.context.currentTime ?? -1;
    // One that has never run has no device to play on, and a new one would have none either.
    if (clock !== lastSeen.clock || clock === 0) lastSeen = { clock, at: timeStamp };
    if (!studio || wasHidden || timeStamp - lastSeen.at > FROZEN_AFTER) {
      studio?.context.close().catch(() => {});
      [studio, wasHidden] = [buildStudio(), false];
      lastSeen = { clock: -1, at: timeStamp };
    }
    if (studio.context.state !== 'running') studio.context.resume().catch(() => {});
  };
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, true);
  document.addEventListener('visibilitychange', () => (wasHidden ||= document.hidden));
}
