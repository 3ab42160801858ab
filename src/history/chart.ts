import { players } from '../results/device.ts';
import { COLOUR_NAMES, COLOURS } from '../results/roster.ts';
import { el } from '../shell/ui/dom.ts';
import { leaf, nameOf } from './parts.ts';
import { INKS, plotTrends, type Line } from './plot.ts';
import { whoPlayed } from './selection.ts';
import type { Trend } from './trend.ts';
import { words } from './words.ts';

const MOST_LINES = COLOUR_NAMES.length;

/** A line's key, which also tells its course in words. */
function keyTo({ rules, points, games, stroke, name }: Line): HTMLElement {
  const gamesPerPoint = Math.round(games / points.length);
  const swatch = el('i');
  swatch.style.borderTop = `3px ${INKS[rules].border} ${stroke}`;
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
    el('b', {}, words.lineOf(name ? words.pair(name, words.rules[rules]) : words.rules[rules])),
    ` ${course}`,
    gamesPerPoint > 1 && ` ${words.eachPoint(gamesPerPoint)}`,
  );
}

/** One person's lines have the colours of their rule sets. Among several, each person has a colour. */
function linesOf(trends: Trend[]): Line[] {
  const people = new Map(trends.map((each) => [whoPlayed(each), each.who]));
  if (people.size === 1) return trends.map((each) => ({ ...each, ...INKS[each.rules] }));
  const [left, strokes] = [new Set(COLOUR_NAMES), new Map<string, string>()];
  for (const [person, who] of people) {
    const own = who.kind === 'player' && players.get(who.id)?.colour;
    if (own && left.delete(own)) strokes.set(person, COLOURS[own]);
  }
  const spare = [...left];
  for (const person of people.keys())
    if (!strokes.has(person)) strokes.set(person, COLOURS[spare.pop() ?? 'black']);
  return trends.map((each) => ({
    ...each,
    stroke: strokes.get(whoPlayed(each)) ?? '',
    name: nameOf(each),
  }));
}

export function chartCard(trends: Trend[], signal: AbortSignal): HTMLElement {
  const longest = trends.toSorted((a, b) => b.games - a.games).slice(0, MOST_LINES);
  const lines = linesOf(trends.filter((each) => longest.includes(each)));
  const box = el('div', { class: 'plot', role: 'img', 'aria-label': words.chart });
  plotTrends(box, lines, signal);
  return leaf(
    'trend',
    words.overTime,
    box,
    el('ul', { class: 'aside' }, ...lines.map(keyTo)),
    trends.length > MOST_LINES && el('p', { class: 'aside' }, words.longestLines(MOST_LINES)),
  );
}
