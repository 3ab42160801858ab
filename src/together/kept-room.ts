import * as v from 'valibot';
import { Count, Invitation, Key } from './messages.ts';

export const VERSION = 1;

/** The purpose of a phone that enters a board's scores. */
export const AT_BOARD = 'board';

export const KeptRoom = v.object({
  version: v.literal(VERSION),
  /** A game, an event's key for its organiser, or `AT_BOARD`. */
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
