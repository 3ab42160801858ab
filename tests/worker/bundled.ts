import { rolldown } from 'rolldown';

/** A module as it ships, in one scope. Under the test runner's own loader a search is 30 times slower. */
export async function bundled(input) {
  const { output } = await (await rolldown({ input })).generate({ format: 'cjs' });
  const exports = {};
  new Function('exports', output[0].code)(exports);
  return exports;
}
