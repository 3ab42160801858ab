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
