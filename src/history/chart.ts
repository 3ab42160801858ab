import { el } from '../shell/ui/dom.ts';
import { leaf } from './parts.ts';
import { INKS, plotTrends } from './plot.ts';
import type { Trend } from './trend.ts';
import { words } from './words.ts';

/** A line's key, which also tells its course in words. */
function keyTo({ rules, points, gamesPerPoint }: Trend): HTMLElement {
  const swatch = el('i');
  swatch.style.borderTop = `3px ${INKS[rules].border} ${INKS[rules].stroke}`;
  const scores = points.map(({ score }) => score);
  const [first, last] = [points[0], points[points.length - 1]];
  const course =
    first === last
      ? words.onePoint(first)
      : words.course(first, last, Math.min(...scores), Math.max(...scores));
  return el(
    'li',
    {},
    swatch,
    el('b', {}, words.lineOf(words.rules[rules])),
    ` ${course}`,
    gamesPerPoint > 1 && ` ${words.eachPoint(gamesPerPoint)}`,
  );
}

export function chartCard(trends: Trend[], signal: AbortSignal): HTMLElement {
  const box = el('div', { class: 'plot', role: 'img', 'aria-label': words.chart });
  plotTrends(box, trends, signal);
  return leaf('trend', words.overTime, box, el('ul', { class: 'aside' }, ...trends.map(keyTo)));
}
