import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { unveiled } from './paint.ts';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await unveiled(page, () =>
    page.evaluate(async () => (await window.axe.run({ resultTypes: ['violations'] })).violations),
  );
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`),
  ).toEqual([]);
}
