// What a handful of numbers can tell.

export const sumOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0);

export const meanOf = (values: readonly number[]): number => sumOf(values) / (values.length || 1);

export const medianOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export function deviationOf(values: readonly number[]): number {
  const mean = meanOf(values);
  const squares = values.map((value) => (value - mean) * (value - mean));
  return Math.sqrt(sumOf(squares) / Math.max(values.length - 1, 1));
}

/** One wild slide would outweigh all the rest. It is drawn in to about three and a half deviations. */
export function withoutSlips(errors: readonly number[]): number[] {
  const middle = medianOf(errors);
  const offs = errors.map((error) => Math.abs(error - middle)).toSorted((a, b) => a - b);
  const reach = 3 * offs[Math.floor(0.75 * offs.length)];
  return errors.map((error) => Math.min(Math.max(error, middle - reach), middle + reach));
}

/** Fewer slides show no habit. */
export const FEWEST = 5;
/** Standard errors that chance passes in about one game of twelve. Few slides tell the scatter less well. */
const sureOf = (count: number): number => 1.85 + 2.5 / count;
/** A habit is at least this share of the hand's own scatter. In a long game, this is the stricter test. */
const PLAIN = 0.48;

/** The mean of these errors, or 0 if it could well be chance. */
export function biasOf(all: readonly number[]): number {
  const errors = withoutSlips(all);
  const [mean, count] = [meanOf(errors), errors.length];
  const least = deviationOf(errors) * Math.max(sureOf(count) / Math.sqrt(count), PLAIN);
  return count >= FEWEST && Math.abs(mean) > least ? mean : 0;
}
