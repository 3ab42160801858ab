// One round's grid of players by games. A score changes no element but its own, so typing is never cut off.
import type { Target } from '../../../worker/score-sheet/event/submission.ts';
import type { Grid, GridRow } from '../../../worker/score-sheet/event/view.ts';
import type { Result } from '../../../worker/score-sheet/formats.ts';
import { el, fill, setText } from '../../shell/ui/dom.ts';
import type { Draft } from '../drafts.ts';
import { cell, pointsCell, rowHead, ruled } from '../parts.ts';
import { words } from '../words.ts';
import { byName } from './rota.ts';
import { eventWords as text } from './words.ts';

/** A cell on the screen. */
export interface Box {
  input: HTMLInputElement;
  cell: Target;
  board: number;
  result: Result | null;
  /** Whether the player is not there for this game. */
  isAway: boolean;
  /** What has been typed there and is not on the sheet yet. */
  draft?: Draft;
}

/** Where it is worked on, a game shows its counts. */
export const textOf = ({ result, input }: Box): string =>
  (document.activeElement === input && result?.counts?.join('+')) || String(result?.score ?? '');

const stateOf = ({ result, board, isAway }: Box): string =>
  `${result?.score} ${result?.counts} ${board} ${isAway}`;

export const isTyped = ({ draft }: Box): boolean => draft !== undefined && !draft.isStoring;

export class RoundGrid {
  readonly element = el('div');
  /** By player, and then by game. */
  boxes: Box[][] = [];
  #sums: { total: HTMLElement; place: HTMLElement }[] = [];
  #shape = '';

  #build({ round, numbers }: Grid, rows: GridRow[]): void {
    const idOf = ({ cell: { id, number } }: Box): string => `${number} ${id}`;
    const old = new Map(this.boxes.flat().map((box) => [idOf(box), box]));
    const focused = document.activeElement;
    this.boxes = rows.map(({ name: player, id }) =>
      numbers.map((number) => {
        const where = { player, round, number, id };
        const kept = old.get(`${number} ${id}`);
        if (kept) {
          kept.input.ariaLabel = text.cell(where);
          return Object.assign(kept, { cell: where });
        }
        const input = el('input', {
          class: 'cell',
          placeholder: '',
          inputmode: 'none',
          autocomplete: 'off',
          maxlength: 20,
          'aria-label': text.cell(where),
        });
        return { input, cell: where, board: 0, result: null, isAway: false };
      }),
    );
    this.#sums = rows.map(() => ({ total: pointsCell(''), place: cell('') }));
    const lines = rows.map((row, at) => [
      rowHead(el('bdi', {}, row.name), row.class && ' ', row.class && el('small', {}, row.class)),
      ...this.boxes[at].map(({ input }) => el('td', {}, input)),
      ...Object.values(this.#sums[at]),
    ]);
    const labels = [words.player, ...numbers.map(text.game), words.total, words.place];
    const scrolled = this.element.firstElementChild;
    const { scrollTop = 0, scrollLeft = 0 } = scrolled ?? {};
    fill(
      this.element,
      ruled('grid', round === 'final' ? text.finalScores : text.tabs.scores, labels, lines),
    );
    this.element.firstElementChild?.scrollTo(scrollLeft, scrollTop);
    if (focused instanceof HTMLElement && this.element.contains(focused))
      focused.focus({ preventScroll: true });
  }

  show(grid: Grid): void {
    const rows = byName(grid.rows);
    const shape = JSON.stringify([
      grid.round,
      grid.numbers,
      rows.map((row) => [row.id, row.name, row.class]),
    ]);
    if (shape !== this.#shape) this.#build(grid, rows);
    this.#shape = shape;
    for (const [at, { boards, results, from, until, total, place }] of rows.entries()) {
      setText(this.#sums[at].total, place === null ? '' : String(total));
      setText(this.#sums[at].place, String(place ?? ''));
      for (const [column, box] of this.boxes[at].entries()) {
        const {
          input,
          cell: { number },
        } = box;
        const before = stateOf(box);
        box.result = results[column];
        box.board = boards[number - 1] ?? 0;
        box.isAway = grid.round === 'main' && (number < from || number > (until ?? number));
        if (stateOf(box) === before) continue;
        const hint = box.isAway ? '–' : box.board ? text.onBoard(box.board) : '';
        input.placeholder = hint;
        if (box.draft || input.value === textOf(box)) continue;
        input.value = textOf(box);
        if (document.activeElement === input) input.select();
      }
    }
  }
}
