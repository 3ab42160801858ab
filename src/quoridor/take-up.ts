// Games that come from outside. They are saved apart from the player's own.
import type { BadMove, Opened } from '../../worker/contract.ts';
import type { Options, Quoridor } from '../../worker/quoridor/types.ts';
import { showLinkRefusal } from '../shell/cards/failure.tsx';
import type { Host } from '../shell/app/contract.ts';
import { replayGame } from '../shell/play/referee.ts';
import { notify } from '../shell/ui/notices.tsx';
import {
  fromOtherSide,
  LONGEST_LIST,
  MOST_MOVES,
  readLink,
  readList,
  writeLink,
} from './notation.ts';
import { whyRefused } from './phrases.ts';
import { TWO_PEOPLE } from './players.ts';
import { words } from './words.ts';

const LONGEST_QUOTE = 12;

const replay = (options: Options, moves: string[]): Promise<Opened<Quoridor> | BadMove> =>
  replayGame<Quoridor>('quoridor', options, moves);

const asItIs = (move: string): string => move;

/** The rules refuse in English, so the cause is worded from the position before the bad move. */
async function explain(
  options: Options,
  moves: string[],
  number: number,
  turn = asItIs,
): Promise<string> {
  const move = moves[number - 1];
  const named = words.list.badMove(number, move.slice(0, LONGEST_QUOTE));
  const before = await replay(options, moves.slice(0, number - 1).map(turn));
  if (!before.ok) return named;
  return `${named} ${whyRefused(turn(move), { ...before, state: before.save.state }, turn)}`;
}

/** A string says why it cannot be played. */
export async function readGame(list: string, options: Options): Promise<Opened<Quoridor> | string> {
  const tooLong = words.list.tooLong(MOST_MOVES, LONGEST_LIST);
  if (list.length > LONGEST_LIST) return tooLong;
  const link = /#\/quoridor\/(?:analysis\/)?(\S+)/.exec(list)?.[1];
  const linked = link ? readLink(link) : null;
  if (linked?.ok === false) return linked.reason;
  const moves = linked?.moves ?? readList(list);
  if (moves.length === 0) return words.list.empty;
  if (moves.length > MOST_MOVES) return tooLong;
  // A loss on time is part of the game, and belongs to its own players.
  const game = await replay(linked?.options.clock ? linked.options : options, moves);
  if (game.ok) return game;
  const turned = await replay(options, moves.map(fromOtherSide));
  if (turned.ok) {
    notify(words.list.otherSide);
    return turned;
  }
  const seats = options.seats ? undefined : [null, null, null, null];
  if ((await replay({ ...TWO_PEOPLE, seats }, moves)).ok)
    return words.list.otherCount[seats ? 1 : 0];
  // The reading that gets further is the one that was meant.
  if (turned.number <= game.number) return explain(options, moves, game.number);
  return `${words.list.otherSide} ${await explain(options, moves, turned.number, fromOtherSide)}`;
}

export const ANALYSIS = 'analysis/';

export const analysisOf = (options: Options, moves: readonly string[]): string =>
  `#/quoridor/${ANALYSIS}${writeLink(options, moves)}`;

/** Null if the link is refused, which has then been said, or the player has left. */
export async function openLink(
  link: string,
  host: Host<Quoridor>,
  signal: AbortSignal,
): Promise<Opened<Quoridor> | null> {
  const read = readLink(link);
  let why = read.ok ? '' : read.reason;
  if (read.ok) {
    const game = await replay(read.options, read.moves);
    if (game.ok) return signal.aborted ? null : game;
    why = await explain(read.options, read.moves, game.number);
  }
  showLinkRefusal(why, () => host.toTitle(), signal);
  return null;
}
