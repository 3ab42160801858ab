// Puts a match's games in the history as they come to count, on one device and in a room alike.
import {
  boardIn,
  counts,
  indexOf,
  termsOf,
  type Match,
} from '../../../worker/sjoel/match/match.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import type { Scorecard } from '../../../worker/sjoel/scorecard.ts';
import { inSteps } from '../../../worker/sjoel/steps.ts';
import { bestScores, withBest } from '../../results/best.ts';
import { recordOf } from '../../results/conditions.ts';
import type { Device } from '../../results/device.ts';
import { gameId, games, matches, scorecards } from '../../results/history.ts';
import type { FinishedGame, MatchRecord } from '../../results/history.ts';
import { ifReadable } from '../../shell/storage/device-store.ts';
import type { Changes } from '../../shell/storage/store.ts';

export interface Finished {
  game: FinishedGame;
  scorecard: Scorecard | undefined;
}

export interface Filing {
  /** Of the rules, when the match was begun. */
  revision: number;
  setsNoRecord?: boolean;
  /** Null if that cannot be worked out. The game is kept all the same. */
  review(finished: Finished): Promise<Review | null>;
}

const NONE = [0, 0, 0, 0];

/** By seat: the games of this leg that count, or else are `wanted`, and whose slides the match has. */
export function finishedIn(
  match: Match,
  revision: number,
  wanted = (seat: number): boolean => counts(match, seat),
): Map<number, Finished> {
  const { seed, rules, seats, playing } = match;
  const [finished, board] = [new Map<number, Finished>(), boardIn(match, match.leg)];
  for (const [seat, { state, moves, contest, coached }] of playing.entries()) {
    if (!state || !wanted(seat) || rules === 'practice') continue;
    const { who } = seats[seat];
    const game: FinishedGame = {
      version: 3,
      id: gameId(seed, indexOf(match, seat), state.score),
      who,
      playedAt: Date.now(),
      rules,
      ...(board && { board }),
      contest: who.kind === 'computer' ? null : contest,
      coached: coached && who.kind !== 'computer',
      counts: state.counts,
      score: state.score,
      ...(state.roundScores && { roundScores: state.roundScores }),
      tries: NONE,
      hits: NONE,
      hasScorecard: true,
    };
    finished.set(seat, { game, scorecard: { version: 2, revision, slides: moves.map(inSteps) } });
  }
  return finished;
}

/** Gives the game as it is to be stored, and adds what else it writes to `changes`. */
async function entered(
  device: Device,
  finished: Finished,
  { review, setsNoRecord }: Filing,
  changes: Changes,
): Promise<FinishedGame> {
  if (finished.scorecard) changes.push(scorecards.add(finished.game.id, finished.scorecard));
  const { tries = NONE, hits = NONE } = (await review(finished)) ?? {};
  const game = { ...finished.game, tries, hits };
  const { who, contest, coached, rules, board, score } = game;
  if (who.kind !== 'player' || !contest || coached || setsNoRecord) return game;
  const record = recordOf(rules, contest, board);
  const best = await ifReadable(bestScores(device, 'sjoelbak', who.id));
  changes.push(withBest('sjoelbak', who.id, { [record]: score }));
  return best ? { ...game, earlierBest: best[record] ?? null } : game;
}

/** For a game that was played out going turn about, and that its match went on without before it came to count. */
export async function fileApart(
  device: Device,
  match: Match,
  seat: number,
  filing: Filing,
): Promise<void> {
  const changes: Changes = [];
  for (const each of finishedIn(match, filing.revision, (at) => at === seat).values()) {
    const game = await entered(device, each, filing, changes);
    changes.push(games.add(game.id, { ...game, isApart: true }));
  }
  await device.store.insist(changes);
}

/** The games of a stored match that this one has gone on without. */
const setAside = (stored: MatchRecord | undefined, { results, seed }: Match): string[] => {
  const from = stored?.results.findIndex(
    ({ score }, at) => score !== (results[at]?.score ?? score),
  );
  return from === undefined || from < 0
    ? []
    : (stored?.results ?? []).flatMap(({ score }, at) =>
        at >= from && score !== results[at]?.score ? gameId(seed, at, score) : [],
      );
};

/**
 * One write, and safe to run twice. Gives the games by seat, as the history has them, and says
 * whether any was new to it and whether any of the match's earlier ones no longer counts in it.
 */
export async function fileMatch(
  device: Device,
  match: Match,
  filing: Filing,
): Promise<{ finished: Map<number, Finished>; isNew: boolean; hasChanged: boolean }> {
  const [{ store }, changes]: [Device, Changes] = [device, []];
  const finished = finishedIn(match, filing.revision);
  let isNew = false;
  for (const each of finished.values()) {
    const { id } = each.game;
    const known = await ifReadable(games.get(store, id));
    each.game = known ?? (await entered(device, each, filing, changes));
    isNew ||= !known;
    changes.push(
      games.update(id, (own = each.game) => (own.isApart ? { ...own, isApart: false } : own)),
    );
  }
  const record: MatchRecord = { version: 1, ...termsOf(match), results: match.results };
  const seed = String(match.seed);
  const apart = setAside(await ifReadable(matches.get(store, seed)), match);
  for (const id of apart) changes.push(games.update(id, (own) => own && { ...own, isApart: true }));
  changes.push(apart.length > 0 ? matches.update(seed, () => record) : matches.add(seed, record));
  await store.insist(changes);
  return { finished, isNew, hasChanged: apart.length > 0 };
}
