import { grouped } from '../../../worker/grouped.ts';
import type { EventView, Grid } from '../../../worker/score-sheet/event/view.ts';
import { language } from '../../shell/language/language.ts';
import { el } from '../../shell/ui/dom.ts';
import { aside, leaf, rowHead, ruled } from '../parts.ts';
import { eventWords as text } from './words.ts';

export function byName<Row extends { name: string }>(rows: Row[]): Row[] {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return rows.toSorted((a, b) => compare(a.name, b.name));
}

const GAMES_ACROSS_A_PAGE = 5;

const titleOf = ({ round }: Grid): string => (round === 'final' ? text.final : text.tabs.rota);

const gridsOf = ({ main, final }: EventView): Grid[] => (final ? [final, main] : [main]);

/** Who stands at each board, game by game. */
function boardsTable(title: string, { numbers, rows }: Grid): HTMLElement {
  const players = byName(rows);
  const boards = new Set(rows.flatMap((row) => row.boards).filter(Boolean));
  const lines = [...boards]
    .toSorted((a, b) => a - b)
    .map((board) => [
      rowHead(String(board)),
      ...numbers.map((number) => {
        const there = players.filter((row) => row.boards[number - 1] === board);
        return el('td', {}, el('ul', {}, ...there.map(({ name }) => el('li', {}, name))));
      }),
    ]);
  return ruled('rota', title, [text.board, ...numbers.map(text.game)], lines);
}

export function rotaCards(view: EventView): HTMLElement[] {
  if (view.plan.boards === 0 || view.main.rows.length === 0)
    return [leaf(text.tabs.rota, aside(text.rotaHow))];
  return gridsOf(view).map((grid) => leaf(titleOf(grid), boardsTable(titleOf(grid), grid)));
}

/** Every game, in tables that each fit the width of a page. */
export const rotaOnPaper = (view: EventView): HTMLElement[] =>
  gridsOf(view).flatMap((grid) => {
    const all = Array.from({ length: grid.length }, (_, at) => at + 1);
    const parts = grouped(all, (number) => Math.ceil(number / GAMES_ACROSS_A_PAGE));
    return [...parts.values()].map((numbers) =>
      leaf(titleOf(grid), boardsTable(titleOf(grid), { ...grid, numbers })),
    );
  });
