// One player's games on a real board.
import type { VNode } from 'preact';
import type { Evening } from '../../../worker/score-sheet/season/careers.ts';
import { Section } from '../../history/parts.tsx';
import { Facts } from '../../results/facts.tsx';
import { store } from '../../shell/storage/device-store.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { SEASON_PAGE } from '../routes.ts';
import { sheetWorker } from '../sheet-worker.ts';
import { words } from '../words.ts';
import { bestText } from './tables.ts';
import { seasonWords as text } from './words.ts';
import './career.css';

const MOST_CHARTED = 40;
const [WIDTH, HEIGHT, MARGIN] = [400, 150, 12];

export const averageOf = ({ total, games }: Pick<Evening, 'total' | 'games'>): number =>
  total / games;

/** The average of each evening, between two round numbers. */
function chart(evenings: Evening[]): VNode {
  const averages = evenings.map(averageOf);
  const low = Math.max(0, 10 * Math.ceil(Math.min(...averages) / 10 - 1));
  const high = 10 * Math.floor(Math.max(...averages) / 10 + 1);
  const x = (at: number): number =>
    MARGIN + (WIDTH - 2 * MARGIN) * (averages.length > 1 ? at / (averages.length - 1) : 0.5);
  const y = (average: number): number => (HEIGHT * (high - average)) / (high - low);
  const [first, last] = [evenings[0], evenings[evenings.length - 1]].map(({ plan }) =>
    dayName(plan.date),
  );
  const scale = (kind: string, ...labels: (string | number)[]): VNode => (
    <div class={`aside ${kind}`} aria-hidden="true">
      {labels.map((label) => (
        <span>{label}</span>
      ))}
    </div>
  );
  const label = text.chart(averages.map(words.hundredths).join('; '));
  return (
    <div class="evenings-chart">
      {scale('up', high, (high + low) / 2, low)}
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        <path class="rules" d={`M0 0H${WIDTH}M0 ${HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
        <polyline points={averages.map((average, at) => `${x(at)},${y(average)}`).join(' ')} />
        {averages.map((average, at) => (
          <circle cx={x(at)} cy={y(average)} r={4} />
        ))}
      </svg>
      {scale('along', ...new Set([first, last]))}
    </div>
  );
}

/** Games of 20 discs and of 30 stand apart. */
export function careerParts(all: Evening[]): (VNode | false)[] {
  const kinds = [false, true].map((isTwenty) =>
    all.filter(({ plan }) => (plan.format === '20-2') === isTwenty),
  );
  return kinds.flatMap((evenings, isTwenty) => {
    if (evenings.length === 0) return [];
    const sum = (of: 'total' | 'games'): number => evenings.reduce((so, each) => so + each[of], 0);
    const best = evenings.reduce((most, each) => Math.max(most, each.best), 0);
    const facts: [string, string][] = [
      [text.measures.attended, String(evenings.length)],
      [words.played, String(sum('games'))],
      [text.measures.average, words.hundredths(sum('total') / sum('games'))],
      [text.measures.best, bestText(best)],
    ];
    return [
      isTwenty > 0 && <h3>{words.formats['20-2']}</h3>,
      <Facts facts={facts} />,
      chart(evenings.slice(-MOST_CHARTED)),
    ];
  });
}

/** For the player's own page. Null for one who has no such games. */
export async function realBoardCard(names: string[]): Promise<VNode | null> {
  const events = names.length > 0 ? await store.readAll('event:') : [];
  if (events.length === 0) return null;
  const stored = Object.fromEntries([...events, ...(await store.readAll('club'))]);
  const evenings = await sheetWorker.call(async (api) => api.evenings(stored, ...names));
  if (evenings.length === 0) return null;
  return (
    <Section kind="real" title={text.realBoard}>
      {careerParts(evenings)}
      <a href={SEASON_PAGE}>{words.season}</a>
    </Section>
  );
}
