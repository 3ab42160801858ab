import type { Options, Side } from '../../worker/quoridor/types.ts';
import { freshSeed } from '../shell/ui/seed.ts';
import { setting } from '../shell/storage/settings.ts';
import { onlyPerson } from './players.ts';

export const MINUTES = [null, 3, 5, 10] as const;

export const waysOn = setting('quoridor-ways', [false, true]);
/** The computer's level, null for a second person, or `four` for the seats. */
export const opponent = setting('quoridor-opponent', [2, 1, 3, 4, null, 'four']);
export const ownSide = setting('quoridor-side', [0, 1]);
export const clockMinutes = setting('quoridor-clock', MINUTES);
export const fourSeats = [0, 1, 2, 3].map((seat) =>
  setting(`quoridor-seat-${seat}`, seat === 0 ? [null, 1, 2, 3, 4] : [2, null, 1, 3, 4]),
);

/** A person who plays computers from e9 has that side at the bottom. */
export const nearSide = (options: Options): Side =>
  options.together?.near ?? (onlyPerson(options) === (options.seats ? 2 : 1) ? 1 : 0);

function chosenOptions(): Omit<Options, 'seed'> {
  const [level, minutes] = [opponent.get(), clockMinutes.get()];
  if (level === 'four') return { computer: null, seats: fourSeats.map((seat) => seat.get()) };
  const computer: Options['computer'] = level && { level, player: ownSide.get() === 0 ? 1 : 0 };
  return { computer, ...(minutes && { clock: { minutes, left: [] } }) };
}

export function newOptions(like?: Options): Options {
  const { computer, seats, clock } = like ?? chosenOptions();
  const full = !!clock?.minutes && { ...clock, left: [0, 1].map(() => clock.minutes * 60_000) };
  return { computer, ...(seats && { seats }), ...(full && { clock: full }), seed: freshSeed() };
}
