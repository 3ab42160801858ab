import type { Quoridor, Ways } from '../../worker/quoridor/types.ts';
import { button, el, fill, iconButton, setText, svg } from '../shell/ui/dom.ts';
import type { Play } from '../shell/play/play.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { ICONS } from './icons.ts';
import { statusLine } from './phrases.ts';
import { pawnShape } from './shapes.ts';
import { words } from './words.ts';

export type Command =
  | 'fence'
  | 'turn'
  | 'place'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'ways'
  | 'moves'
  | 'pause';

function seat(
  { position: { state }, options: { computer, together } }: Play<Quoridor>,
  player: number,
  ways: Ways | null,
): HTMLElement {
  const left = state.fencesLeft[player];
  const who = computer && (computer.player === player ? words.computer(computer.level) : words.you);
  return el(
    'div',
    { class: 'player', 'aria-current': state.winner === null && state.turn === player && 'true' },
    svg('svg', { viewBox: '-4.5 -6.4 9 10', 'aria-hidden': 'true' }, pawnShape(player)),
    el(
      'p',
      { class: 'name' },
      el('b', {}, words.sides[player]),
      ' ',
      together?.names[player] ?? who,
    ),
    el(
      'p',
      { class: 'stock' },
      el('span', {}, words.fencesLeft(left)),
      ' ',
      ways && el('span', {}, words.stepsToGo(ways[player].length - 1)),
    ),
    el('div', { class: 'rack' }, ...Array.from({ length: left }, () => el('span'))),
  );
}

/** The readings and buttons beside the board. */
export class Panel {
  readonly element: HTMLElement;
  readonly buttons: Record<Command, HTMLButtonElement>;
  /** How things stand with the other devices. */
  readonly company = el('div');
  readonly #players = el('div', { class: 'players' });
  readonly #status = el('p', { role: 'status' });
  readonly #note = el('p', { class: 'note', 'aria-live': 'polite' });

  constructor(run: (command: Command) => void) {
    const icon = (command: keyof typeof ICONS, label: string): HTMLButtonElement =>
      iconButton(label, ICONS[command], () => run(command));
    this.buttons = {
      fence: button(words.pickUp, () => run('fence')),
      turn: button(words.turn, () => run('turn')),
      place: button(words.place, () => run('place'), { class: 'main' }),
      undo: icon('undo', shellWords.undo),
      redo: icon('redo', words.redo),
      hint: icon('hint', words.hint),
      ways: icon('ways', words.ways),
      moves: icon('moves', words.list.title),
      pause: icon('pause', shellWords.pause),
    };
    const controls = Object.values(this.buttons);
    this.element = el(
      'div',
      { class: 'side' },
      this.#players,
      el('div', { class: 'news' }, this.#status, this.#note),
      el('div', { class: 'hand' }, ...controls.slice(0, 3)),
      el('div', { class: 'tools' }, this.company, ...controls.slice(3)),
    );
  }

  show(play: Play<Quoridor>, ways: Ways | null): void {
    fill(this.#players, seat(play, 0, ways), seat(play, 1, ways));
    setText(this.#status, statusLine(play.position.state, play.options, play.moves));
    this.buttons.ways.setAttribute('aria-pressed', String(ways !== null));
  }

  say(text: string, refusal: boolean): void {
    setText(this.#note, text);
    this.#note.classList.toggle('refusal', refusal);
  }

  /** Not `disabled`, which would drop the focus. */
  allow(allowed: Partial<Record<Command, boolean>>): void {
    for (const [command, on] of Object.entries(allowed)) {
      this.buttons[command as Command].setAttribute('aria-disabled', String(!on));
    }
  }
}
