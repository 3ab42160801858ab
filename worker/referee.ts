import { transfer } from 'comlink';
import {
  fault,
  type BadMove,
  type Failure,
  type Fault,
  type GameTypes,
  type Opened,
  type Played,
  type Rules,
  type SaveCode,
  type SavedGame,
  type Unreadable,
} from './contract.ts';
import { GAMES, type GameId } from './games.ts';
import { versionOf } from './version.ts';

const loaded = {} as Record<GameId, Rules<GameTypes>>;

/** Must have settled before the referee is asked about that game. */
export async function loadRules(game: GameId): Promise<void> {
  loaded[game] ??= await GAMES[game]().catch(() =>
    Promise.reject(new Error('load' satisfies Failure)),
  );
}

const rulesOf = (game: GameId): Rules<GameTypes> => loaded[game];

function open(game: GameId, { options, state, moves }: SavedGame<GameTypes>): Opened<GameTypes> {
  const rules = rulesOf(game);
  const stamp = { game, version: rules.saveVersion, rulesRevision: rules.revision(options) };
  return { ok: true, save: { ...stamp, options, state, moves }, scene: rules.scene(state) };
}

const unreadable = (kind: Unreadable['kind'], why: Fault<SaveCode>): Unreadable => ({
  ...why,
  kind,
});

/** What the rules worker offers. It holds no game, so a dead worker loses nothing. */
export const referee = {
  /** A game whose state is known. */
  open,

  start(game: GameId, options: unknown): Opened<GameTypes> {
    return open(game, { options, state: rulesOf(game).start(options), moves: [] });
  },

  play(game: GameId, state: unknown, move: unknown): Played<GameTypes> | Fault<'illegal'> {
    const rules = rulesOf(game);
    const played = rules.play(state, move);
    if (!played.ok) return fault('illegal');
    const position = { state: played.state, scene: rules.scene(played.state) };
    return transfer({ ok: true, position, motion: played.motion }, played.buffers);
  },

  /** Plays a list of moves from the start. */
  replay(game: GameId, options: unknown, moves: unknown[]): Opened<GameTypes> | BadMove {
    const rules = rulesOf(game);
    let state = rules.start(options);
    for (const [index, move] of moves.entries()) {
      const played = rules.play(state, move);
      if (!played.ok) return { ...fault('illegal'), number: index + 1 };
      state = played.state;
    }
    return open(game, { options, state, moves });
  },

  restore(game: GameId, save: unknown): Opened<GameTypes> | Unreadable {
    const rules = rulesOf(game);
    const version = versionOf(save, rules.saveVersion);
    if (version === 'damaged') return unreadable('damaged', fault('noVersion'));
    const stamp = save as { version: number; rulesRevision?: unknown };
    if (version === 'newer') return unreadable('newer', fault('newerVersion', stamp.version));
    if (version in rules.dropped) return unreadable('dropped', fault(rules.dropped[version]));
    const restored = rules.restore(stamp);
    if (!restored.ok) return unreadable('damaged', restored);
    const opened = open(game, restored);
    const { rulesRevision } = stamp;
    if (typeof rulesRevision !== 'number') return opened;
    if (rulesRevision > opened.save.rulesRevision)
      return unreadable('newer', fault('newerRules', rulesRevision));
    // A sound board of older rules plays on, and stays marked, because its moves no longer replay.
    return { ...opened, save: { ...opened.save, rulesRevision } };
  },
};

export type Referee = typeof referee;
