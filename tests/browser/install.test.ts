import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { begin, named, press, useApp } from './support/app.ts';

const open = useApp();

test('the manifest asks for a standalone, landscape app with maskable icons', async () => {
  const page = await open();
  const session = await page.context().newCDPSession(page);
  const { data, errors } = await session.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    display: 'standalone',
    orientation: 'landscape',
    start_url: './',
  });
  const maskable = manifest.icons.filter(({ purpose }) => purpose === 'maskable');
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  const widths = [...maskable.map(({ src }) => src), apple].map((file) =>
    readFileSync(`dist/app/${file}`).readUInt32BE(16),
  );
  expect(widths).toEqual([192, 512, 180]);
});

test('the manifest has an id, screenshots of their stated size, and shortcuts that open', async () => {
  const { id, screenshots, shortcuts } = JSON.parse(readFileSync('dist/app/manifest.webmanifest'));
  expect(id).toBe('/sjoelbak/');
  const page = await open();
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  for (const { src, sizes } of screenshots) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['wide', 'narrow']));
  expect(shortcuts).toHaveLength(4);
  for (const { name, url } of shortcuts) {
    await page.goto(new URL(url, page.url()).href);
    await page.getByRole('heading', { name }).waitFor();
  }
});

test('every file of the app is precached', async () => {
  const page = await open({ serviceWorkers: 'allow' });
  await page.getByText('Ready offline').waitFor();
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.slice(1));
  });
  const files = readdirSync('dist/app', { recursive: true }).filter(
    (name) => name.includes('.') && name !== 'sw.js' && !name.startsWith('screenshots'),
  );
  expect(cached.toSorted()).toEqual(files.toSorted());
});

test('the install button appears when the browser offers it, and prompts', async () => {
  const page = await open();
  await page.evaluate(() => {
    const offer = Object.assign(new Event('beforeinstallprompt'), {
      prompt: async () => (window.prompted = true),
    });
    dispatchEvent(offer);
  });
  for (const name of ['Settings', 'Install']) await press(page, name);
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  expect(await named(page, 'Install').count()).toBe(0);
});

test('play asks for the landscape lock, and goes on when it is refused', async () => {
  const page = await open({
    before: () => {
      screen.orientation.lock = async (to) => {
        window.locked = to;
        throw new DOMException('Not here', 'NotSupportedError');
      };
    },
  });
  await begin(page);
  expect(await page.evaluate(() => window.locked)).toBe('landscape');
});
