// Each player's best scores, by the name of the record.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { fault } from '../../worker/contract.ts';
import type { GameId } from '../../worker/games.ts';
import { isRuleSet, RULE_SETS } from '../../worker/sjoel/rule-sets.ts';
import { Collection } from '../shell/storage/collection.ts';
import type { Change } from '../shell/storage/store.ts';
import type { Device } from './device.ts';

/** The ladder keeps each rung's best winning total, and the lessons and Quoridor's puzzles a 1 for each that is done. */
type Recorded = GameId | 'ladder' | 'lessons';
export type Bests = Record<string, number>;

/** More than any wall can score. */
export const HIGHEST_WALL = 1000;

export function isPossible([record, score]: [string, number]): boolean {
  const [rules] = record.split('/');
  return score >= 0 && score <= (isRuleSet(rules) ? RULE_SETS[rules].best : HIGHEST_WALL);
}

const higher = (own: Bests, brought: Bests): Bests => ({
  ...own,
  ...Object.fromEntries(Object.entries(brought).filter(([name, score]) => !(own[name] >= score))),
});

/** Whole numbers by name, so its one version is not written in it. */
export const bests = new Collection<Bests>({
  prefix: 'best:',
  version: 1,
  schema: v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform(
      (all) =>
        Object.fromEntries(Object.entries(all).filter(([, n]) => Number.isInteger(n))) as Bests,
    ),
  ),
  merge: higher,
  whyImpossible(all) {
    const impossible = Object.entries(all).find((each) => !isPossible(each));
    return impossible ? fault('impossibleBest', impossible[1]) : false;
  },
});

const idOf = (game: Recorded, player: string): string => (player ? `${game}:${player}` : game);

export async function bestScores(
  { store, players }: Device,
  game: Recorded,
  player: string,
): Promise<Partial<Bests>> {
  const all = await Promise.all(
    players.idsOf(player).map((id) => bests.get(store, idOf(game, id))),
  );
  return all.reduce<Bests>((so, each = {}) => higher(so, each), {});
}

/** Keeps a score if it is the best so far. */
export const withBest = (game: Recorded, player: string, brought: Bests): [string, Change] =>
  bests.add(idOf(game, player), brought);

/** It goes up with each score that is recorded here, for what shows one without a reload. */
export const scoresRecorded = signal(0);

export const recordScore = (
  { store }: Device,
  game: Recorded,
  player: string,
  record: string,
  score = 1,
): Promise<boolean> =>
  store.insist([withBest(game, player, { [record]: score })]).finally(() => scoresRecorded.value++);
