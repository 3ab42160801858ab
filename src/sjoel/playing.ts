// All that a game in play or a saved one needs, and an empty title card does not. It loads on demand.
import type { Save } from '../../worker/contract.ts';
import type { Options, Sjoel } from '../../worker/sjoel/types.ts';
import type { Host, Saving } from '../shell/app/contract.ts';
import { showLinkRefusal } from '../shell/cards/failure.tsx';
import { billing } from './billing.ts';
import { modeNamed, modeOf } from './modes/all.ts';
import { words as modeWords } from './modes/words.ts';
import { words } from './words.ts';

export { modeOf };
export { surround } from './drawing/surround.tsx';
export { Session } from './session.ts';

export function placeOf({ match }: Options): Saving | null {
  const [{ slot, occasion }, { who }] = [modeOf(match), match.seats[0]];
  return slot && { slot, occasion, ...(who.kind === 'player' && { owner: who.id }) };
}

export const describe = ({ state, options }: Pick<Save<Sjoel>, 'state' | 'options'>): string =>
  [
    billing(options, false).text,
    words.round(state.round),
    words.discsLeft(state.hand),
    words.score(state.score),
  ]
    .filter(Boolean)
    .join(' · ');

/** A view's address can ask for a mode's game, which is how its page starts one. Says whether it did ask. */
export async function startFromAddress(
  link: string,
  host: Host<Sjoel>,
  signal: AbortSignal,
): Promise<boolean> {
  const [kind, which = ''] = link.split('/');
  const gameAt = modeNamed(kind)?.at;
  const options = await gameAt?.(which);
  if (!gameAt || signal.aborted) return Boolean(gameAt);
  if (options) host.newGame(options, { byAddress: true });
  else showLinkRefusal(modeWords.unknown, () => host.toTitle(), signal);
  return true;
}
