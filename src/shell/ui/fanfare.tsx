// A feat's moment, in picture and sound. The rarer the feat, the more there is of both.
import type { VNode } from 'preact';
import { mount } from './mount.ts';
import { prefersStillness } from './dom.ts';
import { knock, prepareKnocks, type Timbre } from './sound.ts';
import './fanfare.css';

export type Feat = 'set' | 'record' | 'perfect';

/** Bars of a xylophone, in semitones from C5. */
const TUNES: Record<Feat, number[]> = {
  set: [0, 7],
  record: [0, 4, 7, 12],
  perfect: [-5, 0, 4, 7, 4, 7, 12, 12, 16, 19, 24],
};
const FALLING_DISCS: Record<Feat, number> = { set: 0, record: 14, perfect: 48 };
/** Seconds. */
const BEAT = 0.13;

const bars = new Map<number, Timbre>();

/** A tuned bar's first overtone lies two octaves up. */
function barAt(semitones: number): Timbre {
  const pitch = 523.25 * 2 ** (semitones / 12);
  const bar = bars.get(semitones) ?? {
    tones: [pitch, 4 * pitch],
    decay: 0.3,
    click: 0.12,
    tuned: true,
  };
  bars.set(semitones, bar);
  return bar;
}

const Shower = ({ count, onLand }: { count: number; onLand(this: void): void }): VNode => (
  <div class="shower" aria-hidden="true" onAnimationEnd={onLand}>
    {Array.from({ length: count }, (_, disc) => (
      <i
        style={{
          // Steps of the golden ratio spread them evenly, and in no visible order.
          left: `${((disc * 0.618) % 1) * 96}%`,
          animationDelay: `${disc * 0.05}s`,
          animationDuration: `${1.6 + ((disc * 0.37) % 1)}s`,
        }}
      />
    ))}
  </div>
);

/** Works out its notes, so that the card that plays them opens sooner. */
export const prepareTune = (feat: Feat): void => prepareKnocks(TUNES[feat].map(barAt));

/** Plays its tune, and lets discs fall over `card`. */
export function celebrate(feat: Feat, card?: HTMLElement | null): void {
  TUNES[feat].forEach((semitones, beat) =>
    knock(barAt(semitones), feat === 'set' ? 0.25 : 0.5, { pan: 0, distance: 0 }, beat * BEAT),
  );
  if (!card || prefersStillness()) return;
  let left = FALLING_DISCS[feat];
  const remove = mount(<Shower count={left} onLand={() => --left > 0 || remove()} />, card);
}
