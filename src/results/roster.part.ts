import { versionOf } from '../../worker/version.ts';
import { unsound, type Part } from '../shell/storage/part.ts';
import { isSameName, readRoster, type Roster } from './roster.ts';

/** A player whom both devices know stays as this one has them. */
export const part: Part = {
  keys: /^roster$/,
  read: (key, value) =>
    versionOf(value, 1) === 'newer' ? unsound('newer') : { entries: [[key, readRoster(value)]] },
  merge: (brought) => (stored) => {
    if (stored === undefined || versionOf(stored, 1) === 'newer') return stored ?? brought;
    const own = readRoster(stored);
    const others = (brought as Roster).players.filter(
      ({ name }) => !own.players.some((known) => isSameName(known.name, name)),
    );
    return { ...own, players: [...own.players, ...others] };
  },
};
