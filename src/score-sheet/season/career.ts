// One player's games on a real board.
import type { Evening } from '../../../worker/score-sheet/season/careers.ts';
import { leaf } from '../../history/parts.ts';
import { factsRow } from '../../results/facts.ts';
import { store } from '../../shell/storage/device-store.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { el, svg, type Child } from '../../shell/ui/dom.ts';
import { clerk } from '../clerk.ts';
import { words } from '../words.ts';
import { seasonWords as text } from './words.ts';
import './career.css';

const MOST_CHARTED = 40;
const [WIDTH, HEIGHT, MARGIN] = [400, 150, 12];

const averageOf = ({ total, games }: Pick<Evening, 'total' | 'games'>): number => total / games;

/** The average of each evening, between two round numbers. */
function chart(evenings: Evening[]): HTMLElement {
  const averages = evenings.map(averageOf);
  const low = Math.max(0, 10 * Math.ceil(Math.min(...averages) / 10 - 1));
  const high = 10 * Math.floor(Math.max(...averages) / 10 + 1);
  const x = (at: number): number =>
    MARGIN + (WIDTH - 2 * MARGIN) * (averages.length > 1 ? at / (averages.length - 1) : 0.5);
  const y = (average: number): number => (HEIGHT * (high - average)) / (high - low);
  const [first, last] = [evenings[0], evenings[evenings.length - 1]].map(({ plan }) =>
    dayName(plan.date),
  );
  const line = svg(
    'svg',
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': text.chart(averages.map(words.decimal).join('; ')),
    },
    svg('path', {
      class: 'rules',
      d: `M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`,
    }),
    svg('polyline', { points: averages.map((average, at) => `${x(at)},${y(average)}`).join(' ') }),
    ...averages.map((average, at) => svg('circle', { cx: x(at), cy: y(average), r: 4 })),
  );
  const scale = (kind: string, ...labels: (string | number)[]): HTMLElement =>
    el(
      'div',
      { class: `aside ${kind}`, 'aria-hidden': 'true' },
      ...labels.map((label) => el('span', {}, String(label))),
    );
  return el(
    'div',
    { class: 'evenings-chart' },
    scale('up', high, (high + low) / 2, low),
    line,
    scale('along', ...new Set([first, last])),
  );
}

/** Games of 20 discs and of 30 stand apart. */
export function careerParts(all: Evening[]): Child[] {
  const kinds = [false, true].map((isTwenty) =>
    all.filter(({ plan }) => (plan.format === '20-2') === isTwenty),
  );
  return kinds.flatMap((evenings, isTwenty) => {
    if (evenings.length === 0) return [];
    const sum = (of: 'total' | 'games'): number => evenings.reduce((so, each) => so + each[of], 0);
    const facts = [
      [text.measures.attended, String(evenings.length)],
      [words.played, String(sum('games'))],
      [text.measures.average, words.decimal(sum('total') / sum('games'))],
      [text.measures.best, String(evenings.reduce((most, { best }) => Math.max(most, best), 0))],
    ];
    return [
      isTwenty > 0 && el('h3', {}, words.formats['20-2']),
      factsRow(facts),
      chart(evenings.slice(-MOST_CHARTED)),
    ];
  });
}

/** For the player's own page. Null for one who has no such games. */
export async function realBoardCard(names: string[]): Promise<HTMLElement | null> {
  const events = names.length > 0 ? await store.readAll('event:') : [];
  if (events.length === 0) return null;
  const evenings = await clerk.call((api) => api.evenings(Object.fromEntries(events), ...names));
  if (evenings.length === 0) return null;
  return leaf(
    'real',
    text.realBoard,
    ...careerParts(evenings),
    el('a', { href: '#/season' }, words.season),
  );
}
