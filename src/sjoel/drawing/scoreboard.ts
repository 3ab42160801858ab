// All that is said around the board during play. `surround.tsx` shows it.
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { State } from '../../../worker/sjoel/state.ts';
import { pause } from '../../shell/play/pause.ts';
import { deviceInUse } from '../../shell/ui/devices.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import { Gauge } from './gauge.tsx';

/** Whose game it is, and of what kind, and whether it is a whole one with rounds. */
export interface Billing {
  text: string;
  hasRounds: boolean;
}

export interface HeaderButton {
  label: string;
  icon: string;
  run(this: void): unknown;
  /** The key that does the same. */
  key?: string;
  repeats?: boolean;
  isPressed?: ReadonlySignal<boolean>;
  /** It does nothing for now, but keeps its place and the focus. */
  isOff?: ReadonlySignal<boolean>;
  isHidden?: ReadonlySignal<boolean>;
}

/** An object, so that the same words can be said twice. */
export interface Line {
  text: string;
}

/** What the hint may be about. The first that has something to say is shown. */
const TOPICS = ['mode', 'coach', 'lesson', 'goal', 'aid'] as const;
type Topic = (typeof TOPICS)[number];

/** ms. */
const [NEWS_SHOWN, REFUSAL_SHOWN, SET_SHOWN] = [4000, 2500, 1800];

/** Holds `value` until what this gives is called, or another takes its place. */
function hold<Value>(place: Signal<Value | null>, value: Value): () => void {
  place.value = value;
  return () => {
    if (place.peek() === value) place.value = null;
  };
}

export class Scoreboard {
  readonly gauge = new Gauge();
  /** `underWay` counts the discs that have been released since that state. */
  readonly score = signal<{
    state: State;
    billing: Billing;
    underWay?: number;
    isMoving?: boolean;
  } | null>(null);
  /** By itself, because a release changes the rest and must not wait for this to be drawn again. */
  readonly state = computed(() => this.score.value?.state);
  /** The compartment that the coach has in mind. */
  readonly wanted = signal<number | null>(null);
  readonly buttons = signal<HeaderButton[]>([]);
  /** How things stand with the other devices, and with the other players of a match. */
  readonly panels = { company: signal<VNode | null>(null), rivals: signal<VNode | null>(null) };
  readonly news = signal<Line | null>(null);
  readonly refusal = signal<Line | null>(null);
  readonly newSet = signal<Line | null>(null);
  readonly #hints = signal<Partial<Record<Topic, string | null>>>({});
  readonly hint = computed(() => {
    const topic = TOPICS.find((each) => typeof this.#hints.value[each] === 'string');
    return topic && { topic, text: this.#hints.value[topic] };
  });
  readonly #board: HTMLElement;

  constructor(board: HTMLElement) {
    this.#board = board;
  }

  addButton(button: HeaderButton, until: AbortSignal): void {
    this.buttons.value = [...this.buttons.peek(), button];
    const onKey = (event: KeyboardEvent): void => {
      if (gameKey(event) !== button.key || pause.on || event.repeat) return;
      if (button.key !== ' ' || !(event.target instanceof HTMLButtonElement)) button.run();
    };
    addEventListener('keydown', onKey, { signal: until });
    until.addEventListener('abort', () => {
      this.buttons.value = this.buttons.peek().filter((each) => each !== button);
    });
  }

  showPanel(place: keyof Scoreboard['panels'], panel: VNode, until: AbortSignal): void {
    if (!until.aborted) until.addEventListener('abort', hold(this.panels[place], panel));
  }

  /** After this, Space is for the disc and not for a button. */
  focusBoard(): void {
    if (deviceInUse() === 'keys') this.#board.focus();
  }

  /** A line on the board, in the place of any that is there. An empty one clears it. */
  announce(text: string): void {
    this.refusal.value = null;
    setTimeout(hold(this.news, text ? { text } : null), NEWS_SHOWN);
  }

  /** Says why a stroke slid nothing. */
  refuse(text: string): void {
    setTimeout(hold(this.refusal, { text }), REFUSAL_SHOWN);
  }

  markSet(text: string): void {
    setTimeout(hold(this.newSet, { text }), SET_SHOWN);
  }

  /** Null takes a hint back. With none left, the line is about the controls. */
  setHint(topic: Topic, hint: string | null): void {
    const hints = this.#hints.peek();
    if (hints[topic] !== hint) this.#hints.value = { ...hints, [topic]: hint };
  }

  /** Forgets what was said to the last player. */
  clear(): void {
    this.#hints.value = {};
    for (const said of [this.gauge.last, this.refusal, this.newSet]) said.value = null;
  }
}
