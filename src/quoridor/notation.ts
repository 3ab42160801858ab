// A game as text: a list of moves, or a link.
import type { Level, Options, Player } from '../../worker/quoridor/types.ts';
import { words } from './words.ts';

export const MOST_MOVES = 2000;
const FORMAT = 1;
const LONGEST_LINK = 4 * MOST_MOVES + 32;
/** Only a whole link ends in this. */
const END = '-end';

export const writeList = (moves: readonly string[]): string =>
  moves.map((move, index) => `${index + 1}. ${move}`).join(' ');

/** Whether each is a move at all is for the rules to say. */
export const readList = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .map((word) => word.replace(/^\d*[.)]+/, ''))
    .filter(Boolean);

export function writeLink({ computer, seed }: Options, moves: readonly string[]): string {
  const company = computer ? `c${computer.player}${computer.level}` : 'p';
  return `${FORMAT}-${company}-${seed}-${moves.join('.')}${END}`;
}

export function readLink(
  link: string,
): { ok: true; options: Options; moves: string[] } | { ok: false; reason: string } {
  const format = Number(/^(\d{1,6})(?:-|$)/.exec(link)?.[1]);
  if (format > FORMAT) return { ok: false, reason: words.link.newer };
  if (link.length > LONGEST_LINK) return { ok: false, reason: words.link.oversized };
  if (format !== FORMAT) return { ok: false, reason: words.link.damaged };
  if (!link.includes(END)) return { ok: false, reason: words.link.cutShort };
  const parts = /^\d+-(?:p|c([01])([1-4]))-(\d{1,10})-([a-z\d.]*)-end$/.exec(link);
  if (!parts || Number(parts[3]) >= 2 ** 31) return { ok: false, reason: words.link.damaged };
  const [, player, level, seed, list] = parts;
  const moves = list ? list.split('.') : [];
  if (moves.length > MOST_MOVES) return { ok: false, reason: words.link.oversized };
  const computer = level
    ? { player: Number(player) as Player, level: Number(level) as Level }
    : null;
  return { ok: true, options: { computer, seed: Number(seed) }, moves };
}
