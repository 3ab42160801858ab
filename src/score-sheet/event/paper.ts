// What is printed of an event.
import type { EventView, Grid, GridRow } from '../../../worker/score-sheet/event/view.ts';
import { VALUES } from '../../../worker/sjoel/board.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { book } from '../book.ts';
import { orSay } from '../clerk.ts';
import { nameOf, whenOf } from '../events.ts';
import { aside, cell, rowHead, ruled } from '../parts.ts';
import { words } from '../words.ts';
import { byName, rotaOnPaper } from './rota.ts';
import { standingsCards } from './standings.ts';
import { openSheet } from '../elements.ts';
import { eventWords as text } from './words.ts';

const PAPERS = ['results', 'cards', 'finalCards', 'rota'] as const;
type Paper = (typeof PAPERS)[number];

function scoreCard(
  row: GridRow,
  { round, numbers, length }: Grid,
  { plan }: EventView,
): HTMLElement {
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
  const isDone = row.results.every(Boolean) && numbers.at(-1) === length;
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

/** A long event comes in stretches, and each player gets a card for each. */
function scoreCards(round: Grid['round'], stretches: EventView[]): HTMLElement {
  const grids = stretches.flatMap((view) => view[round] ?? []);
  // A round that is shorter than the other repeats its last stretch.
  const parts = [...new Map(grids.map((grid) => [grid.numbers[0], grid])).values()];
  const cards = parts.flatMap((grid) => grid.rows.map((row) => ({ ...row, grid })));
  return el(
    'div',
    { class: 'score-sheet paper cards' },
    ...byName(cards).map((row) => scoreCard(row, row.grid, stretches[0])),
  );
}

function sheetOf(paper: Paper, stretches: EventView[]): HTMLElement {
  if (paper === 'cards') return scoreCards('main', stretches);
  if (paper === 'finalCards') return scoreCards('final', stretches);
  const [view] = stretches;
  const { plan, main } = view;
  return el(
    'div',
    { class: 'score-sheet paper' },
    el('h1', {}, nameOf(plan)),
    aside(
      [plan.name && whenOf(plan), words.players(main.rows.length), text.tieNotes[plan.ties]]
        .filter(Boolean)
        .join(' · '),
    ),
    ...(paper === 'rota' ? rotaOnPaper(view) : standingsCards(view)),
  );
}

/** The browser's own Print gives the results. What this gives opens a card with the other papers. */
export function printer(
  view: () => EventView | null,
  look: (stretch: number) => Promise<EventView | null>,
  signal: AbortSignal,
): () => void {
  let chosen: { paper: Paper; stretches: EventView[] } | undefined;
  let sheet: HTMLElement | undefined;
  const lay = (): void => {
    sheet?.remove();
    const now = view();
    const { paper, stretches } = chosen ?? { paper: 'results', stretches: now ? [now] : [] };
    sheet = stretches[0] && document.body.appendChild(sheetOf(paper, stretches));
  };
  addEventListener('beforeprint', lay, { signal });
  // A phone lays its preview out again after `afterprint`, so the choice holds until the page is used again.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => (chosen = undefined), { signal });
  signal.addEventListener('abort', () => sheet?.remove());

  return () => {
    const { plan, final, stretches: count = 1 } = view() ?? {};
    const offered = PAPERS.filter(
      (each) => (each !== 'rota' || plan?.boards) && (each !== 'finalCards' || final),
    );
    const choose = async (paper: Paper): Promise<void> => {
      card.close();
      const length = paper === 'cards' || paper === 'finalCards' ? count : 1;
      const views = await (length > 1
        ? book.look(() => Promise.all(Array.from({ length }, (_, at) => look(at))))
        : [view()]);
      chosen = { paper, stretches: views.filter((each) => each !== null) };
      lay();
      print();
    };
    const card = openSheet(
      { title: text.print, kind: 'score-sheet papers', signal },
      ...offered.map((each) => button(text.papers[each], () => orSay(choose(each)))),
    );
  };
}
