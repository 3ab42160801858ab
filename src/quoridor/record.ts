// Puts finished games in the history.
import type { Options, Quoridor, State } from '../../worker/quoridor/types.ts';
import { isHere } from '../../worker/who.ts';
import type { Device } from '../results/device.ts';
import { quoridorGames, type QuoridorGame } from '../results/quoridor.ts';
import type { Play } from '../shell/play/play.ts';
import { ifReadable } from '../shell/storage/device-store.ts';
import { freshSeed } from '../shell/ui/seed.ts';
import type { LogStep } from '../together/log.ts';
import type { History } from '../together/results.ts';
import { writeLink } from './notation.ts';
import { levelOf, onlyPerson, winnerOf } from './players.ts';
import type { Progress } from './together/rulebook.ts';

interface Ended {
  options: Options;
  state: State;
  moves: readonly string[];
}

function recordOf(
  { options, state, moves }: Ended,
  side: number | null,
  player: string | null,
): QuoridorGame {
  const winner = winnerOf(state, options);
  return {
    version: 2,
    player,
    playedAt: Date.now(),
    players: options.seats ? 4 : 2,
    level: options.computer?.level ?? null,
    result: winner === 'draw' ? 'drawn' : side === null ? null : side === winner ? 'won' : 'lost',
    moves: moves.length,
    link: writeLink(options, moves),
  };
}

/** For a game that comes into play. One that was saved has its id already, unless it is from before ids. */
export function identified(options: Options, moves: readonly string[]): Options {
  const { id, undone } = options;
  const firstEnd = id === undefined && undone && writeLink(options, [...moves, ...undone]);
  return { id: freshSeed(), ...options, ...(firstEnd && { firstEnd }) };
}

/** A game goes to the player who began it, and its first end stands. */
export async function recordGame({ store }: Device, play: Play<Quoridor>): Promise<void> {
  const { options, moves, owner, isOwn } = play;
  const { state } = play.position;
  const hasPerson = state.pawns.some((_, player) => !levelOf(player, options));
  if (owner === undefined || !isOwn || !hasPerson) return;
  const game = recordOf({ options, state, moves }, onlyPerson(options), owner);
  // A link that is opened again, and ended in the same way, is no other game.
  const known = await ifReadable(quoridorGames.all(store, `${options.seed}-`));
  for (const { player, link } of known?.found.values() ?? [])
    if (link === options.firstEnd || (player === owner && link === game.link)) return;
  await store.insist([quoridorGames.add(`${options.seed}-${options.id}`, game)]);
}

const idIn = ({ progress: { save } }: LogStep<Progress>, side: number): string =>
  `${save.options.seed}-${save.moves.length}-${side}`;

/** A room's game goes to each who played it at this device. */
export const quoridorHistory = ({ store }: Device): History<Progress> => ({
  isEnd: ({ progress }) => progress.save.state.winner !== null,
  async keep(end, whoIn) {
    let isNew = false;
    for (const [side, who] of end.seats.map(whoIn).entries()) {
      if (!isHere(who)) continue;
      const game = recordOf(end.progress.save, side, 'id' in who ? who.id : null);
      await store.insist([
        quoridorGames.update(idIn(end, side), (own) => {
          const isKnown = own?.link === game.link && !own.isApart;
          isNew ||= !isKnown;
          return isKnown ? own : game;
        }),
      ]);
    }
    return { isNew };
  },
  setApart: (end) =>
    store.insist(
      end.seats.map((_, side) =>
        quoridorGames.update(idIn(end, side), (own) => own && { ...own, isApart: true }),
      ),
    ),
});
