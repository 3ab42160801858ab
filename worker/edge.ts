// What the package's exports check their arguments with. A schema would cost more than the move.
import { mustBe } from './wording.ts';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isWhole = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

export const isList = (value: unknown, least: number, most: number): value is unknown[] =>
  Array.isArray(value) && value.length >= least && value.length <= most;

const mustBeWhole = (field: string, value: unknown, least: number, most: number): string =>
  mustBe(field, least === most ? `${least}` : `a whole number from ${least} to ${most}`, value);

export const whyNotWhole = (
  field: string,
  value: unknown,
  least: number,
  most: number,
): string | null => (isWhole(value, least, most) ? null : mustBeWhole(field, value, least, most));

/** For a list whose own length has been checked. */
export function whyNotAllWhole(
  field: string,
  list: unknown[],
  least: number,
  most: number,
): string | null {
  for (let at = 0; at < list.length; at++) {
    if (!isWhole(list[at], least, most))
      return mustBeWhole(`${field}[${at}]`, list[at], least, most);
  }
  return null;
}

export const notAState = (state: unknown): string =>
  `The state is not one from start(): ${mustBe('it', 'an object', state)}`;

export function throwIf(reason: string | null): void {
  if (reason) throw new RangeError(reason);
}
