import { expose } from 'comlink';
import type { GameId } from './games.ts';
import { loadRules, referee } from './referee.ts';

type Question = (game: GameId, ...values: never[]) => unknown;

const onceLoaded =
  (ask: Question): Question =>
  async (game, ...values) => {
    await loadRules(game);
    return ask(game, ...values);
  };

expose(Object.fromEntries(Object.entries(referee).map(([name, ask]) => [name, onceLoaded(ask)])));
