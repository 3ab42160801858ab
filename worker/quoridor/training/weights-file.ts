import { UNITS } from '../search/inputs.ts';

/** The text of `worker/quoridor/search/weights.ts`. */
export function weightsFile(weights: Int8Array): string {
  const rows = Array.from({ length: weights.length / UNITS }, (_, row) =>
    weights.subarray(row * UNITS, (row + 1) * UNITS).join(','),
  );
  return `// Written by \`npm run train\`. A line is one of the rows that inputs.ts lays out.
// prettier-ignore
export const weights: Int8Array = new Int8Array([
${rows.join(',\n')},
]);
`;
}
