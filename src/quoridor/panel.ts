import type { Quoridor, Ways } from '../../worker/quoridor/types.ts';
import { button, el, fill, iconButton, setText, svg } from '../shell/ui/dom.ts';
import type { Play } from '../shell/play/play.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { timeText } from './clock.ts';
import { ICONS } from './icons.ts';
import { colourOf } from './pawns.ts';
import { sideName, statusLine } from './phrases.ts';
import { levelOf, onlyPerson, winnerOf } from './players.ts';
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
  | 'hurry'
  | 'again'
  | 'pause';

function seat(
  { position: { state }, options }: Play<Quoridor>,
  player: number,
  ways: Ways | null,
): HTMLElement {
  const [left, level] = [state.fencesLeft[player], levelOf(player, options)];
  const who = level ? words.computer(level) : player === onlyPerson(options) && words.you;
  const time = !level && options.clock?.left[player];
  const isToMove = winnerOf(state, options) === null && state.turn === player;
  return el(
    'div',
    { class: 'player', 'aria-current': isToMove && 'true' },
    svg(
      'svg',
      { viewBox: '-4.5 -6.4 9 10', 'aria-hidden': 'true' },
      pawnShape(colourOf(player, state.pawns.length)),
    ),
    el(
      'p',
      { class: 'name' },
      el('b', {}, sideName(player, state)),
      ' ',
      el('span', {}, options.together?.names[player] ?? who),
      typeof time === 'number' &&
        el('time', { role: 'timer', 'aria-label': words.timeLeft }, timeText(time)),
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
  /** For the buttons of a room, an analysis or a puzzle. */
  readonly extras = el('div', { class: 'extras' });
  /** For an analysis's graph and moves. */
  readonly pane = el('div', { class: 'pane' });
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
      hurry: button(words.moveNow, () => run('hurry'), { class: 'thinking' }),
      again: button('', () => run('again'), { class: 'main', hidden: true }),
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
      this.pane,
      el('div', { class: 'news' }, this.#status, this.#note),
      el('div', { class: 'hand' }, ...controls.slice(0, 5)),
      el('div', { class: 'tools' }, this.extras, ...controls.slice(5)),
    );
  }

  show(play: Play<Quoridor>, ways: Ways | null, status?: string): void {
    const { state } = play.position;
    this.element.classList.toggle('four', state.pawns.length === 4);
    fill(this.#players, ...state.pawns.map((_, player) => seat(play, player, ways)));
    setText(this.#status, status ?? statusLine(state, play.options, play.moves));
    this.buttons.ways.setAttribute('aria-pressed', String(ways !== null));
  }

  say(text: string, refusal: boolean): void {
    setText(this.#note, text);
    this.#note.classList.toggle('refusal', refusal);
  }

  hide(commands: Command[]): void {
    for (const [command, control] of Object.entries(this.buttons))
      control.hidden = commands.includes(command as Command);
  }

  /** Not `disabled`, which would drop the focus. */
  allow(allowed: Partial<Record<Command, boolean>>): void {
    for (const [command, on] of Object.entries(allowed)) {
      this.buttons[command as Command].setAttribute('aria-disabled', String(!on));
    }
  }
}
