// The page's side of the rules worker.
import type {
  BadMove,
  GameTypes,
  Opened,
  Played,
  Refusal,
  Unreadable,
} from '../../../worker/contract.ts';
import type { GameId } from '../../../worker/games.ts';
import type { Remote } from 'comlink';
import type { Referee } from '../../../worker/referee.ts';
import type { RulesClient } from './play.ts';
import { WorkerClient } from './worker-client.ts';
import { words } from '../language/words.ts';

const DEADLINE_MS = 3000;

const client = new WorkerClient<Referee>(
  () => new Worker(new URL('../../../worker/rules.worker.ts', import.meta.url), { type: 'module' }),
  DEADLINE_MS,
);

/** The worker serves every game, so the types of this one are put back on its answer. */
const ask = <Answer>(question: (referee: Remote<Referee>) => Promise<unknown>): Promise<Answer> =>
  client.call(question) as Promise<Answer>;

const worded = <Answer extends { ok: true } | Refusal>(answer: Answer): Answer =>
  answer.ok ? answer : { ...answer, reason: words.refusedMove(answer.reason) };

export const startGame = <G extends GameTypes>(
  game: GameId,
  options: G['options'],
): Promise<Opened<G>> => ask((referee) => referee.start(game, options));

export const replayGame = <G extends GameTypes>(
  game: GameId,
  options: G['options'],
  moves: G['move'][],
): Promise<Opened<G> | BadMove> =>
  ask<Opened<G> | BadMove>((referee) => referee.replay(game, options, moves)).then(worded);

export const restoreGame = <G extends GameTypes>(
  game: GameId,
  save: unknown,
): Promise<Opened<G> | Unreadable> => ask((referee) => referee.restore(game, save));

export const rulesOf = <G extends GameTypes>(game: GameId): RulesClient<G> => ({
  play: (state, move) =>
    ask<Played<G> | Refusal>((referee) => referee.play(game, state, move)).then(worded, () => ({
      ok: false,
      reason: words.rulesFailed,
    })),
  replay: (options, moves) => replayGame<G>(game, options, moves),
});
