// A game as text: a list of moves, or a link.
import type { Level, Options, Side } from '../../worker/quoridor/types.ts';
import { outOfTime } from './players.ts';
import { words } from './words.ts';

export const MOST_MOVES = 2000;
/** In characters, with room for comments. */
export const LONGEST_LIST = 100_000;
/** A game is written in the lowest format that holds it, so that older releases read what they can. */
const FORMAT = 3;
const LONGEST_LINK = 10_000;
/** Only a whole link has this. What follows it is not ours. */
const END = '-end';

export const writeList = (moves: readonly string[]): string =>
  moves.map((move, index) => `${index + 1}. ${move}`).join(' ');

/** Comments and tags, as in chess. */
const ASIDES = /\{[^{}]*\}|\[\w+ "[^[\]]*\]/g;
const RESULT = /\b(?:1-0|0-1|1[/⁄]2-1[/⁄]2)\b/g;

/** One move in our spelling, from `hc5`, `C5-h`, `c5(h)`, `e1-e2` or `e2!?`. */
const respell = (word: string): string =>
  word
    .replace(/[-–:()[\]"'!?+#*]/g, '')
    .replace(/^([hv])([a-i]\d)$/, '$2$1')
    .replace(/^[a-i]\d([a-i]\d)$/, '$1');

/** Whether each is a move at all is for the rules to say. */
export const readList = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(ASIDES, ' ')
    .replace(RESULT, ' ')
    .split(/[\s\p{Cf},;.|/]+/u)
    .map((word) => respell(word.replace(/^\d+(?:[):]|$)/, '')))
    .filter(Boolean);

/** Glendenning's notation counts the rows from Dark's side. */
export const fromOtherSide = (move: string): string =>
  move.replace(/\d/, (row) => String((move.length > 2 ? 9 : 10) - Number(row)));

export function writeLink(options: Options, moves: readonly string[]): string {
  const { computer, seats, clock, seed } = options;
  const two = computer ? `c${computer.player}${computer.level}` : 'p';
  const timed = clock && outOfTime(options) !== null && [clock.minutes, ...clock.left].join('.');
  const ofTwo = timed ? `3-${two}-t${timed}` : `1-${two}`;
  const company = seats ? `2-f${seats.map((level) => level ?? 0).join('')}` : ofTwo;
  return `${company}-${seed}-${moves.join('.')}${END}`;
}

/** The start of a link in each format. In the third, exactly one clock is at 0. */
const COMPANIES = [
  /^0*1-(?:p|c(?<player>[01])(?<level>[1-4]))-/,
  /^2-f(?<four>[0-4]{4})-/,
  /^3-(?:p|c(?<player>[01])(?<level>[1-4]))-t(?<times>\d\d?\.(?:0\.[1-9]\d{0,6}|[1-9]\d{0,6}\.0))-/,
];

export function readLink(
  link: string,
): { ok: true; options: Options; moves: string[] } | { ok: false; reason: string } {
  const format = Number(/^(\d{1,6})(?:-|$)/.exec(link)?.[1]);
  // Format 2 leaves room for companies that are still to come.
  if (format > FORMAT || /^2-[^f]/.test(link)) return { ok: false, reason: words.link.newer };
  if (link.length > LONGEST_LINK)
    return { ok: false, reason: words.link.oversized(MOST_MOVES, LONGEST_LINK) };
  if (!(format >= 1)) return { ok: false, reason: words.link.damaged };
  if (!link.includes(END)) return { ok: false, reason: words.link.cutShort };
  const company = COMPANIES[format - 1].exec(link);
  const [, seed, list] = /^(\d{1,10})-([a-z\d.]*)-end/.exec(link.slice(company?.[0].length)) ?? [];
  if (!company || !(Number(seed) < 2 ** 31)) return { ok: false, reason: words.link.damaged };
  const { player, level, four, times } = company.groups ?? {};
  const moves = list ? list.split('.') : [];
  if (moves.length > MOST_MOVES)
    return { ok: false, reason: words.link.oversized(MOST_MOVES, LONGEST_LINK) };
  const computer = level ? { player: Number(player) as Side, level: Number(level) as Level } : null;
  const seats = four && [...four].map((digit) => (Number(digit) as Level) || null);
  const [minutes, ...left] = times?.split('.').map(Number) ?? [];
  const rest = { ...(seats && { seats }), ...(times && { clock: { minutes, left } }) };
  return { ok: true, options: { computer, ...rest, seed: Number(seed) }, moves };
}
