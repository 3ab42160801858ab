import { mustBe } from './wording.ts';

/** @throws RangeError unless a computer player's level is 1 to 4 and its seed a whole number. */
export function checkComputer(level: number, seed: number): void {
  if (![1, 2, 3, 4].includes(level)) {
    throw new RangeError(mustBe('The level', '1, 2, 3 or 4', level));
  }
  if (!Number.isInteger(seed)) {
    throw new RangeError(mustBe('The seed', 'a whole number', seed));
  }
}
