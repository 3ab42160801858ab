// A feat's moment, in picture and sound. The rarer the feat, the more there is of both.
import { el, prefersStillness } from './dom.ts';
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

function shower(count: number): HTMLElement {
  const discs = Array.from({ length: count }, (_, disc) => {
    const element = el('i');
    // Steps of the golden ratio spread them evenly, and in no visible order.
    element.style.left = `${((disc * 0.618) % 1) * 96}%`;
    element.style.animationDelay = `${disc * 0.05}s`;
    element.style.animationDuration = `${1.6 + ((disc * 0.37) % 1)}s`;
    return element;
  });
  return el('div', { class: 'shower', 'aria-hidden': 'true' }, ...discs);
}

/** Works out its notes, so that the card that plays them opens sooner. */
export const prepareTune = (feat: Feat): void => prepareKnocks(TUNES[feat].map(barAt));

/** Plays its tune, and lets discs fall over `card`. */
export function celebrate(feat: Feat, card?: HTMLElement): void {
  TUNES[feat].forEach((semitones, beat) =>
    knock(barAt(semitones), feat === 'set' ? 0.25 : 0.5, { pan: 0, distance: 0 }, beat * BEAT),
  );
  if (!card || prefersStillness()) return;
  const falling = card.appendChild(shower(FALLING_DISCS[feat]));
  let left = FALLING_DISCS[feat];
  falling.addEventListener('animationend', () => --left > 0 || falling.remove());
}

/** ms. */
const SET_SHOWN = 1800;

/** Over the close-up, where the eyes are. */
export function markSet(closeUp: HTMLElement, text: string): void {
  const mark = closeUp.appendChild(el('p', { class: 'new-set', 'aria-hidden': 'true' }, text));
  setTimeout(() => mark.remove(), SET_SHOWN);
  celebrate('set');
}
