import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../browser/support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-'));
const user = join(folder, 'user');
const run = (command, args, cwd = user) => execFileSync(command, args, { cwd, encoding: 'utf8' });

beforeAll(() => {
  // A copy without the scripts is packed, or `prepare` would rebuild under the other tests.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const tarball = join(folder, run('npm', ['pack', '--silent'], folder).trim());
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', tarball]);
}, 120_000);
afterAll(() => rmSync(folder, { recursive: true }));

test('installed in an empty folder, its exports run and have types', () => {
  cpSync('tests/fixtures/package-user.ts', join(user, 'user.ts'));
  const tsc = resolve('node_modules/typescript/bin/tsc');
  run(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'user.ts']);
  expect(JSON.parse(run(process.execPath, ['user.js']))).toEqual({
    sjoel: [29, 3, 148],
    others: [131, 6, 'a5', 1],
    sheet: [['Anna', 73]],
    totals: [124],
  });
});

test('its command serves the app', async () => {
  const server = await serve(join(user, 'node_modules/.bin/sjoelbak'));
  const page = await fetch(server.url)
    .then((response) => response.text())
    .finally(server.stop);
  expect(page).toContain('<title>Sjoelbak</title>');
});
