// What Safari, Android and Excel are documented to do, each played by a stand-in.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSheet } from '../../worker/score-sheet/index.ts';
import { writeLink } from '../../worker/sjoel/link.ts';
import save from '../fixtures/saves/sjoelbak-v2.json';
import perfect from '../fixtures/sjoel-perfect-game.json';
import { press, stored, TABLET, useApp } from './support/app.ts';
import { DAYS, storeEvents } from './support/events.ts';
import { longHistory, storeGames } from './support/history.ts';
import { goTo, look, openStill, reload, use } from './support/screen.ts';

const open = useApp();
const IPAD = { ...TABLET, userAgent: 'Mozilla/5.0 (Macintosh) Safari/605.1.15' };
const says = async (page, text) => (await page.locator('body').innerText()).includes(text);
const onHomeScreen = () => (navigator.standalone = true);
const granting = () => navigator.storage && (navigator.storage.persisted = async () => true);
const refusing = () => navigator.storage && (navigator.storage.persisted = async () => false);

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test.each([
  { where: 'Safari', device: IPAD, script: granting, hint: true, warning: true },
  { where: 'the iOS app', device: IPAD, script: onHomeScreen, hint: false, warning: false },
  { where: 'a browser that refuses', device: TABLET, script: refusing, hint: false, warning: true },
  { where: 'a browser that grants', device: TABLET, script: granting, hint: false, warning: false },
])(
  'in $where, how to install is told: $hint; and that scores are at risk: $warning',
  async ({ device, script, hint, warning }) => {
    const page = await openStill(open, device, script);
    const warns = async (route) => {
      await goTo(page, route);
      return says(page, 'may clear your scores');
    };
    const routes = ['score-sheet', 'club', 'history', 'sjoelbak'];
    expect(await says(page, 'open the icon once while online')).toBe(hint);
    for (const route of routes) expect(await warns(route)).toBe(false);
    await stored(page, 'save:sjoelbak', save);
    await storeEvents(page, DAYS);
    await page.evaluate(storeGames, longHistory(2));
    for (const route of routes) expect(await warns(route)).toBe(warning);
    expect(await says(page, 'starts without them')).toBe(hint);
  },
);

function sharingFiles() {
  window.shared = [];
  navigator.canShare = ({ files }) => files.every((file) => file instanceof File);
  navigator.share = async ({ files: [file] }) => {
    if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
    if (window.backsOut) throw new DOMException('', 'AbortError');
    if (window.isChrome && !file.name.endsWith('.csv'))
      throw new DOMException('Permission denied', 'NotAllowedError');
    window.shared.push(`${file.name} ${await file.text()}`);
  };
}

test('where files can be shared, a backup and a sheet are offered that way, and downloaded on request or if that is refused', async () => {
  const page = await openStill(open, { ...IPAD, route: '#/backup' }, sharingFiles);
  await storeEvents(page, DAYS);
  await use(page, 'Save a backup');
  await page.evaluate(() => (window.backsOut = true));
  await press(page, 'Share or save…');
  await page.evaluate(() => (window.backsOut = false));
  await press(page, 'Share or save…');
  await goTo(page, 'club');
  for (const name of ['Export', 'Games as CSV']) await use(page, name);
  await press(page, 'Share or save…');
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual([
      expect.stringMatching(/\.json \{"backupOf"/),
      expect.stringMatching(/\.csv player,/),
    ]);
  for (const name of ['Export', 'Games as CSV']) await use(page, name);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  expect(download.suggestedFilename()).toMatch(/\.csv$/);

  await page.evaluate(() => (window.isChrome = true));
  await goTo(page, 'backup');
  await use(page, 'Save a backup');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Share or save…')]);
  expect(saved.suggestedFilename()).toMatch(/\.json$/);
  expect((await look(page)).card).toBe('Backup');
});

function freezableAudio() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      window.contexts.push(this);
    }
    get currentTime() {
      return this.frozenAt ?? new Event('').timeStamp / 1000;
    }
  };
}

test('sound that a screen lock has frozen is made anew at a touch', async () => {
  const page = await openStill(open, {}, freezableAudio);
  const touch = (at) =>
    page.evaluate((value) => {
      dispatchEvent(Object.defineProperty(new Event('pointerup'), 'timeStamp', { value }));
      return window.contexts.length;
    }, at);
  expect([await touch(0), await touch(1000), await touch(2000)]).toEqual([1, 1, 1]);
  for (const hidden of [true, false]) await setHidden(page, hidden);
  expect(await touch(3000)).toBe(2);
  await page.evaluate(() => (window.contexts[1].frozenAt = 5));
  expect([await touch(4000), await touch(4100), await touch(5000)]).toEqual([2, 2, 3]);
  await expect
    .poll(() => page.evaluate(() => window.contexts.map(({ state }) => state === 'closed')))
    .toEqual([true, true, false]);
});

function installedOnAndroid() {
  const unlock = () => (window.held = 'landscape');
  Object.assign(screen.orientation, { unlock, lock: async (to) => (window.held = to) });
  unlock();
}

test('on a phone, only the view from above is held to the manifest’s landscape', async () => {
  const page = await openStill(open, {}, installedOnAndroid);
  for (const route of 'quoridor sjoelbak sjoelen-3d stone-wall score-sheet history backup sjoelbak'.split(
    ' ',
  )) {
    await goTo(page, route);
    expect(await page.evaluate(() => window.held)).toBe(route === 'sjoelbak' ? 'landscape' : 'any');
  }
});

function countingWakeLocks() {
  if (!navigator.wakeLock) return;
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    window.locks++;
    return { release: async () => window.locks-- };
  };
}

test('the screen stays on while scoring or watching, and at no other time', async () => {
  const page = await openStill(open, { route: '#/my-games' }, countingWakeLocks);
  const game = { player: '', rules: 'classic', slides: perfect, counts: [7, 7, 9, 7] };
  for (const [step, locks] of [
    [() => look(page), 1],
    [() => setHidden(page, true), 0],
    [() => setHidden(page, false), 1],
    [() => goTo(page, `sjoelbak/${writeLink(game)}`), 0],
    [() => use(page, 'Watch'), 1],
    [() => use(page, 'Pause'), 0],
    [() => use(page, 'Main menu'), 0],
    [() => use(page, 'Who is playing'), 0],
    [() => use(page, '+ Computer'), 0],
    [() => use(page, 'Remove Player 1'), 0],
    [() => use(page, 'Start'), 1],
    [() => goTo(page, 'history'), 0],
  ]) {
    await step();
    expect(await page.evaluate(() => window.locks), String(step)).toBe(locks);
  }
});

test.each([
  ['en-GB', ','],
  ['nl-NL', ';'],
  ['de-DE', ';'],
])('in %s the export is split at “%s”, as Excel does there', async (locale, separator) => {
  const page = await openStill(open, { locale, route: '#/club' });
  const players = ["'t Hart", 'Jansen, A.', "'=1+1"];
  const csv = `player;date;2;3;4;1\n${players.map((name) => `${name};2024-03-01;1;2;3;4`).join('\n')}`;
  const file = { name: 'in.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  await page.locator('[type=file]').setInputFiles(file);
  await page.locator('dialog .main').click();
  await page.locator('dialog').waitFor({ state: 'detached' });
  await reload(page);
  await use(page, ['Export', 'Exporteren']);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    use(page, ['Games as CSV', 'Spellen als CSV']),
  ]);
  const bytes = readFileSync(await download.path());
  const lines = String(bytes).trim().split('\r\n').slice(1);
  expect(lines.map((line) => line.split(`${separator}2024`)[0])).toEqual([
    "'t Hart",
    '"Jansen, A."',
    "'=1+1",
  ]);
  expect(readSheet(bytes).rows).toEqual(readSheet(file.buffer).rows);
});

// From MDN's compatibility tables. The bundler rewrites syntax, but none of these.
const AFTER_SAFARI_16_0 =
  /color-mix\(|light-dark\(|@starting-style|\(\?<[=!]|\.groupBy\(|\.withResolvers\(|\.fromAsync\(|AbortSignal\.any\(|\.checkVisibility\(|\.isWellFormed\(|\.canParse\(|CompressionStream|requestIdleCallback/;

test('the build uses nothing that came after Safari 16.0', () => {
  const files = readdirSync('dist/app/assets');
  expect(files.length).toBeGreaterThan(10);
  for (const name of files)
    expect(
      AFTER_SAFARI_16_0.exec(readFileSync(`dist/app/assets/${name}`))?.[0],
      name,
    ).toBeUndefined();
});

// Safari is reported to run a worker's entry a second time if a chunk imports it. Each call would then be made twice.
test('no chunk of the build imports a worker’s entry', () => {
  const scripts = readdirSync('dist/app/assets').filter((name) => name.endsWith('.js'));
  const sources = scripts.map((name) => readFileSync(`dist/app/assets/${name}`, 'utf8'));
  const entries = scripts.filter((name) => name.includes('.worker-'));
  expect(entries.length).toBeGreaterThanOrEqual(3);
  const imported = sources.flatMap((source) =>
    [...source.matchAll(/(?:from|import)\s*\(?["'`]\.\/([^"'`]+)/g)].map(([, name]) => name),
  );
  expect(imported.length).toBeGreaterThan(scripts.length);
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});
