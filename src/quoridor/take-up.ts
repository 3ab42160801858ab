// Games that come from outside. They are saved apart from the player's own.
import type { Opened } from '../../worker/contract.ts';
import type { Options, Quoridor } from '../../worker/quoridor/types.ts';
import { showLinkRefusal } from '../shell/cards/failure.ts';
import type { Host } from '../shell/app/contract.ts';
import { replayGame } from '../shell/play/referee.ts';
import { notify } from '../shell/ui/notices.ts';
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

/** The rules refuse in English, so the cause is worded from the position before the bad move. */
async function explain(options: Options, moves: string[], number: number): Promise<string> {
  const move = moves[number - 1];
  const named = words.list.badMove(number, move.slice(0, LONGEST_QUOTE));
  const before = await replayGame<Quoridor>('quoridor', options, moves.slice(0, number - 1));
  return before.ok ? `${named} ${whyRefused(move, before.save.state, before.scene)}` : named;
}

/** A string says why it cannot be played. */
async function replayed(options: Options, moves: string[]): Promise<Opened<Quoridor> | string> {
  const opened = await replayGame<Quoridor>('quoridor', options, moves);
  return opened.ok ? opened : explain(options, moves, opened.number);
}

export async function readGame(list: string, options: Options): Promise<Opened<Quoridor> | string> {
  const tooLong = words.list.tooLong(MOST_MOVES, LONGEST_LIST);
  if (list.length > LONGEST_LIST) return tooLong;
  const link = /#\/quoridor\/(?:analysis\/)?(\S+)/.exec(list)?.[1];
  const linked = link ? readLink(link) : null;
  if (linked?.ok === false) return linked.reason;
  const moves = linked?.moves ?? readList(list);
  if (moves.length === 0) return words.list.empty;
  if (moves.length > MOST_MOVES) return tooLong;
  const game = await replayed(options, moves);
  if (typeof game !== 'string') return game;
  const turned = await replayed(options, moves.map(fromOtherSide));
  if (typeof turned === 'string') {
    const otherCount = options.seats
      ? TWO_PEOPLE
      : { ...TWO_PEOPLE, seats: [null, null, null, null] };
    const isTheirs = (await replayGame<Quoridor>('quoridor', otherCount, moves)).ok;
    return isTheirs ? words.list.otherCount[options.seats ? 0 : 1] : game;
  }
  notify(words.list.otherSide);
  return turned;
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
  const game = read.ok ? await replayed(read.options, read.moves) : read.reason;
  if (typeof game === 'string') showLinkRefusal(game, () => host.toTitle(), signal);
  return typeof game === 'string' || signal.aborted ? null : game;
}
