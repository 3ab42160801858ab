// What is printed of an event.
import type { EventView, Grid, GridRow } from '../../../worker/score-sheet/event/view.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { openSheet } from '../../shell/cards/card.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { whenOf } from '../events.ts';
import { aside, cell, rowHead, ruled } from '../parts.ts';
import { words } from '../words.ts';
import { byName, rotaCards } from './rota.ts';
import { standingsCards } from './standings.ts';
import { eventWords as text } from './words.ts';

const PAPERS = ['results', 'cards', 'finalCards', 'rota'] as const;
type Paper = (typeof PAPERS)[number];

function scoreCard(row: GridRow, { round, numbers }: Grid, { plan }: EventView): HTMLElement {
  const hasBoards = plan.boards > 0;
  const lines = numbers.map((number, at) => {
    const { counts, score = '' } = row.results[at] ?? {};
    return [
      rowHead(String(number)),
      hasBoards && cell(row.boards[number - 1] || '–'),
      ...(counts ?? VALUES.map(() => '')).map(cell),
      cell(score),
    ];
  });
  const isDone = row.results.every(Boolean);
  const total = [
    el('th', { scope: 'row', colspan: 5 + Number(hasBoards) }, words.total),
    cell(isDone ? row.total : ''),
  ];
  const labels = [
    text.gameHeading,
    hasBoards && text.board,
    ...VALUES.map(text.inThe),
    words.score,
  ];
  const occasion = [
    plan.name,
    whenOf(plan),
    round === 'final' && text.final,
    row.class && text.className(row.class),
  ];
  return el(
    'section',
    { class: 'score-card' },
    el('h2', {}, row.name),
    aside(occasion.filter(Boolean).join(' · ')),
    ruled('', row.name, labels, [...lines, total]),
  );
}

function sheetOf(paper: Paper, view: EventView): HTMLElement {
  const { plan, main, final } = view;
  const grid = paper === 'finalCards' ? final : paper === 'cards' ? main : null;
  if (grid)
    return el(
      'div',
      { class: 'score-sheet paper cards' },
      ...byName(grid.rows).map((row) => scoreCard(row, grid, view)),
    );
  return el(
    'div',
    { class: 'score-sheet paper' },
    el('h1', {}, plan.name || whenOf(plan)),
    aside(
      [plan.name && whenOf(plan), words.players(main.rows.length), text.tieNotes[plan.ties]]
        .filter(Boolean)
        .join(' · '),
    ),
    ...(paper === 'rota' ? rotaCards(view) : standingsCards(view)),
  );
}

/** The browser's own Print gives the results. What this gives opens a card with the other papers. */
export function printer(view: () => EventView | null, signal: AbortSignal): () => void {
  let paper: Paper = 'results';
  let sheet: HTMLElement | undefined;
  const lay = (): void => {
    sheet?.remove();
    const now = view();
    sheet = now ? document.body.appendChild(sheetOf(paper, now)) : undefined;
  };
  addEventListener('beforeprint', lay, { signal });
  // A phone lays its preview out again after `afterprint`, so the choice holds until the page is used again.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (paper = 'results'), { signal });
  signal.addEventListener('abort', () => sheet?.remove());

  return () => {
    const { plan, final } = view() ?? {};
    const offered = PAPERS.filter(
      (each) => (each !== 'rota' || plan?.boards) && (each !== 'finalCards' || final),
    );
    const choose = (chosen: Paper): void => {
      card.close();
      paper = chosen;
      lay();
      print();
    };
    const card = openSheet(
      { title: text.print, kind: 'score-sheet papers', signal },
      ...offered.map((each) => button(text.papers[each], () => choose(each))),
    );
  };
}
