// The page's side of a finished game: into the history, and out of it again.
import type { LookBack } from '../../worker/sjoel/look-back.ts';
import type { Match } from '../../worker/sjoel/match/match.ts';
import { levelOf } from '../../worker/who.ts';
import { device, players } from '../results/device.ts';
import { games, scorecards } from '../results/history.ts';
import { searcher } from '../shell/play/searcher.ts';
import { store } from '../shell/storage/device-store.ts';
import { queue } from '../shell/storage/queue.ts';
import { fileApart, fileMatch, type Filing, type Finished } from './match/filing.ts';

/** Its link and its review. Null if it has no scorecard, or the search worker cannot be had. */
export async function lookBackOn({ game, scorecard }: Finished): Promise<LookBack | null> {
  if (!scorecard) return null;
  const { who, rules, board = null, contest, coached, counts, roundScores } = game;
  const played = {
    player: players.nameOf(who),
    level: levelOf(who),
    rules,
    board,
    contest,
    coached,
    counts,
    roundScores,
  };
  const looked = await searcher
    .call(async (search) => search.lookBack(played, scorecard))
    .catch(() => null);
  return looked?.ok ? looked : null;
}

export async function readFinished(id: string): Promise<Finished | undefined> {
  const [game, scorecard] = await Promise.all([games.get(store, id), scorecards.get(store, id)]);
  return game && { game, scorecard };
}

/** A room and a result card may file the same game, and the second must find the first's. */
const inTurn = queue();

const review: Filing['review'] = async (finished) => (await lookBackOn(finished))?.review ?? null;

export const keepMatch = (
  match: Match,
  revision: number,
  setsNoRecord?: boolean,
): ReturnType<typeof fileMatch> =>
  inTurn(() => fileMatch(device, match, { revision, setsNoRecord, review }));

export const keepApart = (match: Match, seat: number, revision: number): Promise<void> =>
  inTurn(() => fileApart(device, match, seat, { revision, review }));
