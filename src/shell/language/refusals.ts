import type { Fault } from '../../../worker/contract.ts';

/** A sentence for each code. Each `{}` stands for the next of a refusal's values. */
export type Wordings<Code extends string> = Record<Code, string>;

export function worded<Code extends string>(
  wordings: Wordings<NoInfer<Code>>,
  { code, values }: Fault<Code>,
): string {
  let next = 0;
  return wordings[code].replaceAll('{}', () => String(values[next++]));
}
