// Games that come from outside. They are saved apart from the player's own.
import type { Options, Quoridor } from '../../worker/quoridor/types.ts';
import { showLinkRefusal } from '../shell/cards/failure.ts';
import type { Host } from '../shell/app/contract.ts';
import { replayGame } from '../shell/play/referee.ts';
import { notify } from '../shell/ui/notices.ts';
import { fromOtherSide, LONGEST_LIST, MOST_MOVES, readLink, readList } from './notation.ts';
import { whyRefused } from './phrases.ts';
import { words } from './words.ts';

const LONGEST_QUOTE = 12;

/** The rules refuse in English, so the cause is worded from the position before the bad move. */
async function explain(options: Options, moves: string[], number: number): Promise<string> {
  const move = moves[number - 1];
  const named = words.list.badMove(number, move.slice(0, LONGEST_QUOTE));
  const before = await replayGame<Quoridor>('quoridor', options, moves.slice(0, number - 1));
  return before.ok ? `${named} ${whyRefused(move, before.save.state, before.scene)}` : named;
}

/** Gives the reason if it cannot. */
async function takeUp(
  options: Options,
  moves: string[],
  host: Host<Quoridor>,
  signal: AbortSignal,
): Promise<string | null> {
  const opened = await replayGame<Quoridor>('quoridor', options, moves);
  if (!opened.ok) return explain(options, moves, opened.number);
  if (!signal.aborted) host.takeUp(opened);
  return null;
}

export async function takeUpList(
  text: string,
  options: Options,
  host: Host<Quoridor>,
  signal: AbortSignal,
): Promise<string | null> {
  const tooLong = words.list.tooLong(MOST_MOVES, LONGEST_LIST);
  if (text.length > LONGEST_LIST) return tooLong;
  const moves = readList(text);
  if (moves.length === 0) return words.list.empty;
  if (moves.length > MOST_MOVES) return tooLong;
  const reason = await takeUp(options, moves, host, signal);
  if (!reason || (await takeUp(options, moves.map(fromOtherSide), host, signal))) return reason;
  notify(words.list.otherSide);
  return null;
}

export async function followLink(
  link: string,
  host: Host<Quoridor>,
  signal: AbortSignal,
): Promise<void> {
  const read = readLink(link);
  const reason = read.ok ? await takeUp(read.options, read.moves, host, signal) : read.reason;
  if (reason) showLinkRefusal(reason, () => host.toTitle(), signal);
}
