import { expect, test } from 'vitest';
import frozen from '../fixtures/results-link-v1.json';
import { card, goToAddress, named, stored, tap, UPRIGHT_PHONE, useApp } from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { serve } from './support/server.ts';

const open = useApp();

test('published results open on an empty device that is offline, and leave it empty', async () => {
  const server = await serve();
  const page = await open({ url: server.url, route: '#/results/2.abc', ...UPRIGHT_PHONE });
  await page.getByText('Ready offline').waitFor().finally(server.stop);
  await page.getByText('This link is from a newer version').waitFor();
  await page.context().setOffline(true);
  await goToAddress(page, `results/${frozen.link.slice(0, -20)}`);
  await card(page, 'This link cannot be opened').getByText('cut short').waitFor();

  await goToAddress(page, `results/${frozen.link}`);
  await page.reload();
  await page.getByRole('rowheader', { name: '<script>alert(1)</script>' }).waitFor();
  const columns = page.getByRole('table', { name: 'Stand' }).getByRole('columnheader');
  expect(await columns.allTextContents()).toEqual(['#', 'Speler', 'Gem.', 'Totaal']);
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  expect(await columns.count()).toBe(9);
  await page.emulateMedia({ media: 'screen' });
  expect(await stored(page, null)).toEqual([]);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);

  await tap(page, 'Main menu');
  await named(page, 'Play').waitFor();
  expect(await page.getByRole('table').count()).toBe(0);
});
