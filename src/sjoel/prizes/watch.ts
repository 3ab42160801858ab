// Keeps the board's picture up with what a player has won.
import { effect } from '@preact/signals';
import { scoresRecorded } from '../../results/best.ts';
import { device, players } from '../../results/device.ts';
import { ifReadable } from '../../shell/storage/device-store.ts';
import type { Turn } from '../turn.ts';
import { finishOf } from './finishes.ts';
import { wonBy, type Won } from './won.ts';

/** Going turn about, a board must not show plain discs while the store is read. */
const lastRead = new Map<string, Won>();

/** Tells it now and after each change, until the signal aborts. */
export function watchWon(whose: () => string, tell: (won: Won) => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  const stop = effect(() => {
    void scoresRecorded.value;
    const player = players.idOf(whose());
    const known = lastRead.get(player);
    if (known) tell(known);
    let isStale = false;
    void ifReadable(wonBy(device, player)).then((won) => {
      if (!won || isStale) return;
      lastRead.set(player, won);
      tell(won);
    });
    return () => (isStale = true);
  });
  signal.addEventListener('abort', stop);
}

/** For as long as their board is on view, a player has their own discs and prizes. Nobody else has any. */
export function showWon({ seat: { who }, stage: { picture }, signal }: Turn): void {
  if (who.kind !== 'player') return;
  const show = ({ rungs, finish }: Won): void => picture.adorn(finishOf(finish), rungs);
  watchWon(() => who.id, show, signal);
  signal.addEventListener('abort', () => picture.adorn());
}
