import type { Quoridor } from '../../worker/quoridor/types.ts';
import { players } from '../results/device.ts';
import { quoridorGames } from '../results/quoridor.ts';
import { store } from '../shell/storage/device-store.ts';
import type { Play } from '../shell/play/play.ts';
import { writeLink } from './notation.ts';
import { levelOf, onlyPerson, winnerOf } from './players.ts';
import type { Company } from './session.ts';

/** A finished game goes to whoever has this device. In a room it goes to each who played here, by the name of their seat if this device remembers it. */
export async function recordGame(play: Play<Quoridor>, company?: Company): Promise<void> {
  const { options, moves, position } = play;
  const { state } = position;
  const winner = winnerOf(state, options);
  const hasPerson = state.pawns.some((_, player) => !levelOf(player, options));
  if (winner === null || !(company || (play.isOwn && hasPerson))) return;
  for (const side of company?.ownSides ?? [onlyPerson(options)])
    await store.insist([
      quoridorGames.add(`${options.seed}-${moves.length}-${side}`, {
        version: 2,
        player: options.together
          ? (players.called(options.together.names[side ?? 0])?.id ?? players.unnamed)
          : (play.owner ?? players.current),
        playedAt: Date.now(),
        players: options.seats ? 4 : 2,
        level: options.computer?.level ?? null,
        result:
          winner === 'draw' ? 'drawn' : side === null ? null : side === winner ? 'won' : 'lost',
        moves: moves.length,
        link: writeLink(options, moves),
      }),
    ]);
}
