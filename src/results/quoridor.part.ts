import { versionOf } from '../../worker/version.ts';
import { keepingOwn, unsound, type Part } from '../shell/storage/part.ts';
import { isQuoridorGame } from './quoridor.ts';

export const part: Part = {
  keys: /^quoridor-game:/,
  read(key, value) {
    if (versionOf(value, 1) === 'newer') return unsound('newer');
    return { entries: isQuoridorGame(value) ? [[key, value]] : [] };
  },
  merge: keepingOwn,
};
