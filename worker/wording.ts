import type { Fault } from './contract.ts';

type Values = Fault<string>['values'];

/** A sentence for each code. Each `{}` stands for the next of a refusal's values. */
export type Wordings<Code extends string> = Record<Code, string | ((...values: Values) => string)>;

export function worded<Code extends string>(
  wordings: Wordings<NoInfer<Code>>,
  { code, values }: Fault<Code>,
): string {
  const wording = wordings[code];
  if (typeof wording === 'function') return wording(...values);
  let next = 0;
  return wording.replaceAll('{}', () => String(values[next++]));
}

/** Any value as a reason quotes it. `String` throws on some objects, and is slow on a long list. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return `“${value.slice(0, 40)}${value.length > 40 ? '…' : ''}”`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  const isPlain = value === null || ['number', 'boolean', 'undefined'].includes(typeof value);
  return isPlain ? String(value) : `of type ${typeof value}`;
}

/** The package's reason for refusing a field, such as `state.turn`. */
export const mustBe = (field: string, wanted: string, value: unknown): string =>
  `${field} must be ${wanted}, but is ${shown(value)}.`;
