import * as v from 'valibot';
import { versionOf } from '../../worker/version.ts';
import { keepingOwn, unsound, type Part } from '../shell/storage/part.ts';
import { Count, Invitation, Key } from './messages.ts';

export const VERSION = 1;

export const KeptRoom = v.object({
  version: v.literal(VERSION),
  /** A game, an event's key for its organiser, or `board` for a phone that enters scores. */
  purpose: v.string(),
  invitation: Invitation,
  /** This device's private key. */
  key: Key,
  /** ms since 1970. */
  usedAt: Count,
  /** Whoever uses it checks it. */
  memory: v.unknown(),
});
export type KeptRoom = v.InferOutput<typeof KeptRoom>;

export const part: Part = {
  keys: /^room:[\w-]{22}$/,
  read(key, value) {
    if (v.is(KeptRoom, value)) return { entries: [[key, value]] };
    return unsound(versionOf(value, VERSION) === 'newer' ? 'newer' : 'unreadable');
  },
  merge: keepingOwn,
};
