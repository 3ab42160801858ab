// The page's side of the rules worker.
import type { Remote } from 'comlink';
import {
  fault,
  type BadMove,
  type GameTypes,
  type Opened,
  type SavedGame,
  type Unreadable,
} from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import type { Referee } from '../../../worker/referee.ts';
import type { Attempt, RulesClient } from './play.ts';
import { WorkerClient } from './worker-client.ts';

const DEADLINE_MS = 3000;

const client = new WorkerClient<Referee>(
  () => new Worker(new URL('../../../worker/rules.worker.ts', import.meta.url), { type: 'module' }),
  DEADLINE_MS,
);

/** The worker serves every game, so the types of this one are put back on its answer. */
const ask = <Answer>(question: (referee: Remote<Referee>) => Promise<unknown>): Promise<Answer> =>
  client.call(question) as Promise<Answer>;

export const startGame = <G extends GameTypes>(
  game: GameId,
  options: G['options'],
): Promise<Opened<G>> => ask((referee) => referee.start(game, options));

export const openGame = <G extends GameTypes>(
  game: GameId,
  saved: SavedGame<G>,
): Promise<Opened<G>> => ask((referee) => referee.open(game, saved));

export const replayGame = <G extends GameTypes>(
  game: GameId,
  options: G['options'],
  moves: G['move'][],
): Promise<Opened<G> | BadMove> => ask((referee) => referee.replay(game, options, moves));

export const restoreGame = <G extends GameTypes>(
  game: GameId,
  save: unknown,
): Promise<Opened<G> | Unreadable> => ask((referee) => referee.restore(game, save));

export const rulesOf = <G extends GameTypes>(game: GameId): RulesClient<G> => ({
  play: (state, move) =>
    ask<Attempt<G>>((referee) => referee.play(game, state, move)).catch(() => fault('failed')),
  replay: (options, moves) => replayGame<G>(game, options, moves),
});
