/** @throws RangeError unless a computer player's level is 1 to 4 and its seed a whole number. */
export function checkComputer(level: number, seed: number): void {
  if (![1, 2, 3, 4].includes(level)) {
    throw new RangeError(`The level must be 1, 2, 3 or 4, but is ${String(level)}.`);
  }
  if (!Number.isInteger(seed)) {
    throw new RangeError(`The seed must be a whole number, but is ${String(seed)}.`);
  }
}
