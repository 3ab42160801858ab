// What the clocks showed in the turns that were last thought about. It is noted at every tick, apart from
// the save: at once, so that it outlasts a page that is killed, and with no other window the wiser.
import * as v from 'valibot';

const KEY = 'sjoelbak-quoridor-turns';
/** More than there are saved games and windows. */
const MOST_TURNS = 8;

const Turns = v.array(v.tuple([v.string(), v.pipe(v.number(), v.safeInteger(), v.minValue(0))]));

function noted(): Map<string, number> {
  try {
    return new Map(v.parse(Turns, JSON.parse(localStorage.getItem(KEY) ?? '[]')));
  } catch {
    return new Map();
  }
}

/** In ms. Infinity if nothing is noted of that turn. */
export const timeLeftIn = (turn: string): number => noted().get(turn) ?? Infinity;

/** If two windows are in the same turn, the lower time stands. */
export function noteTimeLeft(turn: string, left: number): void {
  const turns = noted();
  if (left >= (turns.get(turn) ?? Infinity)) return;
  turns.delete(turn);
  try {
    localStorage.setItem(KEY, JSON.stringify([...turns, [turn, left]].slice(-MOST_TURNS)));
  } catch {
    // Storage is blocked or full, which the store says for itself.
  }
}
