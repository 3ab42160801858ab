import axe from 'axe-core';
import { expect } from 'vitest';
import { unveiled } from './paint.ts';

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await unveiled(page, () =>
    page.evaluate(() => window.axe.run({ resultTypes: ['violations'] })),
  );
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`),
  ).toEqual([]);
}
