import { afterAll, expect, test } from 'vitest';
import { MUTANTS } from './mutants.ts';
import { passesUnchanged, tryCopy } from './try-copy.ts';

const catches = [];
afterAll(() =>
  console.log([`${catches.length} of ${MUTANTS.length} mutants caught`, ...catches].join('\n')),
);

test.each(MUTANTS)('caught: $name', async (mutant) => {
  const caughtBy = await tryCopy(mutant);
  expect(caughtBy).toBeDefined();
  expect(await passesUnchanged(caughtBy), `without the patch, ${caughtBy}`).toBe(true);
  catches.push(`  ${mutant.name.padEnd(44)}${caughtBy}`);
});

test('a patch that no longer applies fails the run', async () => {
  await expect(tryCopy({ ...MUTANTS[0], from: 'no such text' })).rejects.toThrow(
    'no longer applies',
  );
});

test.each(['= (', '= missing'])('a copy that fails to load (%s) is not caught', async (broken) => {
  await expect(tryCopy({ ...MUTANTS[0], to: `SET_POINTS ${broken}` })).rejects.toThrow(
    'did not load',
  );
});
