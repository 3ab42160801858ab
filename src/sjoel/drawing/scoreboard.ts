import type { Position } from '../../../worker/contract.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { deviceInUse } from '../../shell/ui/devices.ts';
import { el, iconButton, prefersStillness, setText } from '../../shell/ui/dom.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import { pause } from '../../shell/play/pause.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import type { Renderer } from '../contract.ts';
import { Gauge } from './gauge.ts';
import { words } from '../words.ts';

/** Whose game it is, and of what kind, and whether it is a whole one with rounds. */
export interface Billing {
  text: string;
  hasRounds: boolean;
}

/** Only one list is `spoken`. */
const countItem = (spoken: boolean): HTMLElement =>
  el('li', {}, spoken && el('span', { class: 'unseen' }), el('b', { 'aria-hidden': 'true' }));

/** What the hint may be about. The first that has something to say is shown. */
const TOPICS = ['mode', 'coach', 'lesson', 'goal', 'aid'] as const;
type Topic = (typeof TOPICS)[number];

/** ms. */
const [NEWS_SHOWN, REFUSAL_SHOWN] = [4000, 2500];

/** A line that is shown for so many ms. */
class Announcement {
  readonly line: HTMLElement;
  readonly #shownFor: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(kind: string, shownFor: number) {
    this.line = el('p', { class: kind });
    this.#shownFor = shownFor;
  }

  say(text: string): void {
    setText(this.line, text);
    clearTimeout(this.#timer);
    if (text) this.#timer = setTimeout(() => this.say(''), this.#shownFor);
  }
}

/** All that stands around the board during play. */
export class Scoreboard {
  readonly gauge = new Gauge();
  readonly #status = el('p', { role: 'status' });
  readonly #billing = el('span', { class: 'billing' });
  readonly #round = el('span');
  readonly #hand = el('span');
  readonly #score = el('span', { class: 'score' });
  readonly #buttons = el('div', { class: 'buttons' });
  readonly #counts: HTMLElement[];
  /** The box that the rows of sets fill. */
  readonly sets = el('div', { class: 'sets' });
  /** How things stand with the other devices. */
  readonly company = el('div');
  /** The other players of a match. */
  readonly rivals = el('div');
  readonly #hint = el('p', { class: 'hint', 'aria-live': 'polite' });
  readonly #board: HTMLElement;
  readonly #news = new Announcement('announcement', NEWS_SHOWN);
  readonly #refusal = new Announcement('refusal', REFUSAL_SHOWN);
  #hints: Partial<Record<Topic, string | null>> = {};

  constructor(root: HTMLElement, renderer: Renderer, onPause: () => void) {
    const { board, atDisc, farEnds, buttons = [] } = renderer;
    this.#board = board;
    board.tabIndex = 0;
    board.setAttribute('role', 'group');
    board.setAttribute('aria-label', words.board);
    this.#status.append(this.#billing, this.#round, ' ', this.#hand, ' ', this.#score);
    const pauseButton = iconButton(shellWords.pause, 'M9 6v12M15 6v12', onPause);
    const header = el('header', {}, this.#status, this.#buttons, ...buttons, pauseButton);
    // After a tap the focus must not stay on a button, or the next Space would press it again.
    header.addEventListener('mousedown', (event) => event.preventDefault());
    this.#counts = farEnds.map((farEnd, at) =>
      farEnd.appendChild(
        el(
          'ul',
          {
            class: 'counts',
            'aria-label': words.counts,
            'aria-hidden': at < farEnds.length - 1 && 'true',
          },
          ...VALUES.map(() => countItem(at === farEnds.length - 1)),
        ),
      ),
    );
    atDisc.append(this.gauge.meter);
    const lines = [this.#news.line, this.#refusal.line];
    board.append(el('div', { class: 'on-board', 'aria-live': 'polite' }, ...lines));
    root.addEventListener('pointerdown', () => this.#showHint());
    const side = el(
      'div',
      { class: 'side' },
      this.company,
      this.rivals,
      this.sets,
      this.gauge.figures,
      this.#hint,
    );
    root.append(header, side);
  }

  /** A button in the header, until the signal aborts. `key` presses it too. */
  addButton(
    label: string,
    icon: string,
    onPress: () => void,
    signal: AbortSignal,
    key?: string,
  ): HTMLButtonElement {
    const button = this.#buttons.appendChild(iconButton(label, icon, onPress));
    const onKey = (event: KeyboardEvent): void => {
      if (gameKey(event) !== key || pause.on || event.repeat) return;
      if (key !== ' ' || !(event.target instanceof HTMLButtonElement)) button.click();
    };
    addEventListener('keydown', onKey, { signal });
    signal.addEventListener('abort', () => button.remove());
    return button;
  }

  show({ state }: Position<Sjoel>, { text, hasRounds }: Billing, isMoving = false): void {
    const scored = state.rules !== 'practice';
    setText(this.#billing, text && `${text} `);
    setText(this.#round, state.bonus > 0 ? words.bonus : hasRounds ? words.round(state.round) : '');
    setText(this.#hand, words.discsLeft(state.hand));
    // So that it is read out once, when all is still.
    this.#status.ariaBusy = String(isMoving);
    setText(this.#score, scored ? words.score(state.score) : '');
    for (const { children } of this.#counts)
      for (const [at, count] of state.counts.entries())
        for (const part of children[at].children)
          setText(part, part.matches('b') ? String(count) : words.inThe(count, VALUES[at]));
  }

  /** Marks the compartment that the coach has in mind. */
  pointAt(compartment: number | null): void {
    for (const { children } of this.#counts)
      [...children].forEach((item, at) => item.classList.toggle('wanted', at === compartment));
  }

  /** After this, Space is for the disc and not for a button. */
  focusBoard(): void {
    if (deviceInUse() === 'keys') this.#board.focus();
  }

  /** A line on the board, in the place of any that is there. An empty one clears it. */
  announce(text: string): void {
    this.#refusal.say('');
    this.#news.say(text);
  }

  /** Says why a stroke slid nothing, and shakes its head. */
  refuse(why: string): void {
    this.#refusal.say(why);
    const shake = prefersStillness()
      ? { opacity: [0, 1] }
      : { translate: ['0', '-0.3em', '0.3em', '0'] };
    this.#refusal.line.animate(shake, 200);
  }

  /** Null takes a hint back. With none left, the line is about the controls. */
  setHint(topic: Topic, hint: string | null): void {
    this.#hints[topic] = hint;
    this.#showHint();
  }

  #showHint(): void {
    const shown = TOPICS.find((each) => typeof this.#hints[each] === 'string');
    const usual = deviceInUse() === 'finger' ? words.touchHint : words.keysHint;
    setText(this.#hint, (shown && this.#hints[shown]) ?? usual);
    this.#hint.classList.toggle('lesson', shown === 'lesson');
  }

  /** Forgets what was said to the last player. */
  clear(): void {
    this.#hints = {};
    this.#showHint();
    this.gauge.markLast(null);
  }
}
