import { transfer } from 'comlink';
import type {
  BadMove,
  GameTypes,
  Opened,
  Played,
  Refusal,
  Rules,
  SavedGame,
  Unreadable,
} from './contract.ts';
import { GAMES, type GameId } from './games.ts';

const rulesOf = (game: GameId): Rules<GameTypes> => GAMES[game];

function open(game: GameId, { options, state, moves }: SavedGame<GameTypes>): Opened<GameTypes> {
  const rules = rulesOf(game);
  const stamp = { game, version: rules.saveVersion, rulesRevision: rules.revision };
  return { ok: true, save: { ...stamp, options, state, moves }, scene: rules.scene(state) };
}

const unreadable = (fault: Unreadable['fault'], reason: Unreadable['reason']): Unreadable => ({
  ok: false,
  fault,
  reason,
});

/** What the rules worker offers. It holds no game, so a dead worker loses nothing. */
export const referee = {
  start(game: GameId, options: unknown): Opened<GameTypes> {
    return open(game, { options, state: rulesOf(game).start(options), moves: [] });
  },

  play(game: GameId, state: unknown, move: unknown): Played<GameTypes> | Refusal {
    const rules = rulesOf(game);
    const played = rules.play(state, move);
    if (!played.ok) return played;
    const position = { state: played.state, scene: rules.scene(played.state) };
    return transfer({ ok: true, position, motion: played.motion }, played.buffers);
  },

  /** Plays a list of moves from the start. */
  replay(game: GameId, options: unknown, moves: unknown[]): Opened<GameTypes> | BadMove {
    const rules = rulesOf(game);
    let state = rules.start(options);
    for (const [index, move] of moves.entries()) {
      const played = rules.play(state, move);
      if (!played.ok) return { ok: false, reason: played.reason, number: index + 1 };
      state = played.state;
    }
    return open(game, { options, state, moves });
  },

  restore(game: GameId, save: unknown): Opened<GameTypes> | Unreadable {
    const rules = rulesOf(game);
    if (typeof save !== 'object' || save === null || !('version' in save)) {
      return unreadable('damaged', 'It has no version.');
    }
    const { version } = save;
    if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
      return unreadable('damaged', 'Its version is not a whole number from 1 up.');
    }
    if (version > rules.saveVersion) return unreadable('newer', `It is of version ${version}.`);
    if (version in rules.dropped) return unreadable('dropped', rules.dropped[version]);
    const restored = rules.restore(save);
    return restored.ok ? open(game, restored) : unreadable('damaged', restored.reason);
  },
};

export type Referee = typeof referee;
