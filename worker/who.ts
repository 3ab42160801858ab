// Whose a seat or a result is. Only a player has records, and the others never take them, whatever their name.
import * as v from 'valibot';

/** As it was then. A player's name of now is in the roster. */
const name = v.string();

export const Who = v.variant('kind', [
  v.object({ kind: v.literal('player'), id: v.string(), name }),
  /** Someone at this device who gave no name. */
  v.object({ kind: v.literal('guest'), name }),
  /** A person at another device. */
  v.object({ kind: v.literal('remote'), name }),
  v.object({ kind: v.literal('computer'), level: v.picklist([1, 2, 3, 4]), name }),
]);
export type Who = v.InferOutput<typeof Who>;

export const levelOf = (who: Who): 1 | 2 | 3 | 4 | null =>
  who.kind === 'computer' ? who.level : null;

/** Whether it is a person at this device. */
export const isHere = ({ kind }: Who): boolean => kind === 'player' || kind === 'guest';
