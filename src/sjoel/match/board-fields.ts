// The choice of a board, on the match card.
import { el } from '../../shell/ui/dom.ts';
import { choice } from '../../shell/ui/fields.ts';
import { words } from '../modes/words.ts';
import type { SetUp } from './new-match.ts';

/** Higher numbers are dates, and belong to the board of the day. */
const HIGHEST = 9999;
const KINDS = ['classic', 'one', 'tour'] as const;

export const isChoosable = (board: unknown): board is number =>
  Number.isInteger(board) && Number(board) >= 1 && Number(board) <= HIGHEST;

interface BoardFields {
  elements: HTMLElement[];
  show(): void;
  about(): string;
  whyNot(): string | false;
}

/** They change `setUp` as they are used. */
export function boardFields(
  setUp: Pick<SetUp, 'rules' | 'board' | 'tours'>,
  onChange: () => void,
): BoardFields {
  const kindNow = (): (typeof KINDS)[number] =>
    setUp.board === null ? 'classic' : setUp.tours ? 'tour' : 'one';
  const number = el('input', {
    inputmode: 'numeric',
    value: setUp.board ?? 1,
    autocomplete: 'off',
    'aria-label': words.boards.number,
  });
  const typed = (): number => (/^\s*\d+\s*$/.test(number.value) ? Number(number.value) : NaN);
  const takeNumber = (): void => void (setUp.board = isChoosable(typed()) ? typed() : 1);
  number.addEventListener('input', takeNumber);
  const kinds = KINDS.map((kind) => [kind, words.boards.kinds[kind]] as const);
  const kind = choice(words.boards.board, kinds, kindNow(), (chosen) => {
    setUp.tours = chosen === 'tour';
    if (chosen === 'classic') setUp.board = null;
    else takeNumber();
    // Classic's rules are only for its own board.
    if (setUp.board && setUp.rules === 'classic') setUp.rules = 'federation';
    onChange();
  });
  return {
    elements: [kind, number],
    show() {
      kind.selectedIndex = KINDS.indexOf(kindNow());
      number.hidden = setUp.board === null;
    },
    about: () => words.boards.about[kindNow()],
    whyNot: () => setUp.board !== null && !isChoosable(typed()) && words.boards.badNumber(HIGHEST),
  };
}
