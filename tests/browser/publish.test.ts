import { expect, test } from 'vitest';
import frozen from '../fixtures/results-link-v1.json';
import { Device } from '../worker/score-sheet/support.ts';
import {
  card,
  goToAddress,
  named,
  stored,
  TABLET,
  tap,
  UPRIGHT_PHONE,
  useApp,
} from './support/app.ts';
import { expectAccessible } from './support/axe.ts';
import { rowsOf } from './support/events.ts';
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

test('an event is published, and its link shows the same standings on another device', async () => {
  const name = '<b>Bo';
  const device = new Device()
    .play({ games: 2, date: '2026-10-02' }, { An: [120, 110], [name]: [100, 90] })
    .play({ games: 2 }, { An: [101, 100], [name]: [148, 121] });
  const points = { evenings: 1, renewal: 'each', decimals: 0, perGame: 0, overPar: 0, perPoint: 1 };
  device.editClub({ kind: 'rules', rules: { name: 'De Schijf', points } });
  const route = `#/${device.key.replace(':', '/')}`;
  const page = await open({ route, parts: device.stored, ...TABLET });
  const standings = [
    ['1', name, '148', '121', '2', '269', '134.50', '190', '79'],
    ['2', 'An', '101', '100', '2', '201', '100.50', '230', '-29'],
  ];
  await tap(page, 'Standings');
  await expect.poll(() => rowsOf(page, 'Standings')).toEqual(standings);
  await tap(page, 'Publish');
  const field = (label) => card(page, 'Publish').getByRole('textbox', { name: label }).inputValue();
  expect(await field('Message')).toContain(`Personal bests\n${name}: 148 (was 100)`);

  const other = await open({ route: new URL(await field('Link')).hash, ...TABLET });
  await other.getByText('De Schijf').waitFor();
  expect(await rowsOf(other, 'Standings')).toEqual(standings);
  expect(await stored(other, null)).toEqual([]);
});
