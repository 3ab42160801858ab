import type { Quoridor, Ways } from '../../worker/quoridor/types.ts';
import { button, el, fill, iconButton, setText, svg } from '../shell/ui/dom.ts';
import type { Play } from '../shell/play/play.ts';
import { words as shellWords } from '../shell/language/words.ts';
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
  { position: { state }, options: { computer } }: Play<Quoridor>,
  player: number,
  ways: Ways | null,
): HTMLElement {
  const left = state.fencesLeft[player];
  const who = computer && (computer.player === player ? words.computer(computer.level) : words.you);
  return el(
    'div',
    { class: 'player', 'aria-current': state.winner === null && state.turn === player && 'true' },
    svg('svg', { viewBox: '-4.5 -6.5 9 11', 'aria-hidden': 'true' }, pawnShape(player)),
    el('p', { class: 'name' }, el('b', {}, words.sides[player]), ' ', who),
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
  readonly #players = el('div', { class: 'players' });
  readonly #status = el('p', { role: 'status' });
  readonly #note = el('p', { class: 'note', 'aria-live': 'polite' });

  constructor(run: (command: Command) => void) {
    const icon = (command: Command, label: string, path: string): HTMLButtonElement =>
      iconButton(label, path, () => run(command));
    this.buttons = {
      fence: button(words.pickUp, () => run('fence')),
      turn: button(words.turn, () => run('turn')),
      place: button(words.place, () => run('place'), { class: 'main' }),
      undo: icon('undo', shellWords.undo, 'M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3'),
      redo: icon('redo', words.redo, 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3'),
      hint: icon(
        'hint',
        words.hint,
        'M10 21h4M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8z',
      ),
      ways: icon('ways', words.ways, 'M5 21v-8h12V4m-4 3l4-4 4 4'),
      moves: icon('moves', words.list.title, 'M4 6h1m4 0h11M4 12h1m4 0h11M4 18h1m4 0h11'),
      pause: icon('pause', shellWords.pause, 'M9 6v12M15 6v12'),
    };
    const controls = Object.values(this.buttons);
    this.element = el(
      'div',
      { class: 'side' },
      this.#players,
      el('div', { class: 'news' }, this.#status, this.#note),
      el('div', { class: 'hand' }, ...controls.slice(0, 3)),
      el('div', { class: 'tools' }, ...controls.slice(3)),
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
