import type { Options, Player } from '../../worker/quoridor/types.ts';
import { freshSeed } from '../shell/ui/fields.ts';
import { setting } from '../shell/storage/settings.ts';

export const waysOn = setting('quoridor-ways', [false, true]);
/** The computer's level, or null for a second person. */
export const opponent = setting('quoridor-opponent', [2, 1, 3, 4, null]);
export const ownSide = setting('quoridor-side', [0, 1]);

/** A person who plays the computer sits at the bottom, and of two people Light does. */
export const nearSide = ({ computer, together }: Options): Player =>
  together?.near ?? (computer?.player === 0 ? 1 : 0);

export function newOptions(like?: Options): Options {
  const level = opponent.get();
  const chosen: Options['computer'] = level && { level, player: ownSide.get() === 0 ? 1 : 0 };
  return { computer: like ? like.computer : chosen, seed: freshSeed() };
}
