import type { VNode } from 'preact';
import { grouped } from '../../worker/grouped.ts';
import { RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { players } from '../results/device.ts';
import type { FinishedGame } from '../results/history.ts';
import { COLOUR_NAMES, COLOURS } from '../results/roster.ts';
import { ruleNames } from '../results/rule-names.ts';
import { joined, nameOf, Section } from './parts.tsx';
import { INKS, Plot, type Line } from './plot.tsx';
import { whoPlayed } from './selection.ts';
import { trendsOf, type Trend } from './trend.ts';
import { words } from './words.ts';

const MOST_LINES = COLOUR_NAMES.length;

/** A line's key, which also tells its course in words. */
function keyTo({ rules, points, games, stroke, name }: Line): VNode {
  const gamesPerPoint = Math.round(games / points.length);
  const scores = points.map(({ score }) => score);
  const [first, last] = [points[0], points[points.length - 1]];
  const course =
    first === last
      ? words.onePoint(first)
      : words.course(first, last, Math.min(...scores), Math.max(...scores));
  return (
    <li>
      <i style={{ borderTop: `3px ${INKS[rules].border} ${stroke}` }} />
      <b>{joined(name, ruleNames[rules])}:</b> {course}
      {gamesPerPoint > 1 && ` ${words.eachPoint(gamesPerPoint)}`}
    </li>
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

export function Chart({ games }: { games: FinishedGame[] }): VNode {
  const trends = trendsOf(games);
  const longest = trends.toSorted((a, b) => b.games - a.games).slice(0, MOST_LINES);
  const lines = linesOf(trends.filter((each) => longest.includes(each)));
  // Triple Count's scores are six times the others', and would press their lines flat.
  const scales = grouped(lines, ({ rules }) => RULE_SETS[rules].roundWeights !== null);
  return (
    <Section kind="trend" title={words.overTime}>
      {[...scales.values()].map((own) => (
        <>
          <Plot lines={own} label={words.chart} />
          <ul class="aside">{own.map(keyTo)}</ul>
        </>
      ))}
      {trends.length > MOST_LINES && <p class="aside">{words.longestLines(MOST_LINES)}</p>}
    </Section>
  );
}
