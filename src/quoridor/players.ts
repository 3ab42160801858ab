// Who plays each side, and who has won. All of it follows from a game's options and its state.
import type { Level, Options, Player, State } from '../../worker/quoridor/types.ts';

/** For a board that is only looked at or checked, where no seed matters. */
export const TWO_PEOPLE: Options = { computer: null, seed: 0 };

/** Null for a person. */
export const levelOf = (player: number, { computer, seats }: Options): Level | null =>
  seats ? seats[player] : computer?.player === player ? computer.level : null;

/** The side of the one person who plays against computers, if that is how it is. */
export function onlyPerson(options: Options): number | null {
  const people = (options.seats ?? [0, 1]).flatMap((_, player) =>
    levelOf(player, options) ? [] : [player],
  );
  return people.length === 1 ? people[0] : null;
}

export function outOfTime({ clock }: Options): number | null {
  const player = clock?.left.indexOf(0) ?? -1;
  return player < 0 ? null : player;
}

export function winnerOf({ winner }: State, options: Options): State['winner'] {
  const late = outOfTime(options);
  return winner ?? (late === null ? null : ((1 - late) as Player));
}
