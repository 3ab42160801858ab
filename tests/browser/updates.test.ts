import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { start } from '../../worker/sjoel/index.ts';
import { begin, named, press, status, useApp } from './support/app.ts';
import { land, statusFor } from './support/sjoel.ts';

const open = useApp();

test('an update waits for the title card, and the save opens after it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
  cpSync('dist/app', folder, { recursive: true });
  const host = createServer(sirv(folder, { dev: true }));
  await new Promise((resolve) => host.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  const page = await open({ url: `http://127.0.0.1:${host.address().port}/` });
  await page.getByText('Ready offline').waitFor();
  await begin(page);
  await page.keyboard.press('Space');
  const state = await land(page, start());

  appendFileSync(join(folder, 'sw.js'), '\n// Another release.\n');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  expect(await named(page, 'Update to the new version').count()).toBe(0);

  await page.keyboard.press('p');
  await press(page, 'Main menu');
  await Promise.all([page.waitForEvent('load'), press(page, 'Update to the new version')]);
  await begin(page, 'Continue');
  expect(await status(page)).toBe(statusFor(state));
});
