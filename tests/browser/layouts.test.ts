// Every page and card, on every screen. With SHOTS=folder, each that has a fault is photographed.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { oneOrAll } from '../long.ts';
import { speak } from '../../src/shell/language/language.ts';
import { PHONE, useApp } from './support/app.ts';
import { EVENT_ID, storeEvents } from './support/events.ts';
import { watchText } from './support/legibility.ts';
import { unveiled } from './support/paint.ts';
import { goTo, look, openStill } from './support/screen.ts';
import { asIpad, tour } from './support/tour.ts';

const open = useApp();
const SIZES = [
  [568, 320],
  [390, 844],
  [768, 1024],
  [1920, 1080],
  [667, 375],
];

/** The kind of each card that the source opens. */
const KINDS = readdirSync('src', { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => readFileSync(`src/${name}`, 'utf8'))
  .flatMap((source) => [...source.matchAll(/kind: '([\w-]+)',\s+signal/g)].map(([, kind]) => kind));

/** Runs in the page. No text is on a canvas, and drawing the wood anew would be most of a resize. */
function leaveWoodUndrawn() {
  const { observe } = ResizeObserver.prototype;
  ResizeObserver.prototype.observe = function (element) {
    if (!element.matches('.table, .window, .scene')) observe.call(this, element);
  };
}

/** Runs in the page. An observer reports after the page has heard of its new shape. */
async function readAt(width) {
  await new Promise((done) => {
    const observer = new ResizeObserver(() => innerWidth === width && done(observer.disconnect()));
    observer.observe(document.body);
  });
  return [window.illegible(), window.look().kind];
}

/** As Playwright does for a phone, but it would resize the window too, at twice the cost. */
const resize = (session, [width, height]) =>
  session.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    screenWidth: width,
    screenHeight: height,
    mobile: true,
    deviceScaleFactor: 0.25,
    screenOrientation:
      width > height
        ? { angle: 90, type: 'landscapePrimary' }
        : { angle: 0, type: 'portraitPrimary' },
  });

// Dutch has the longer words, so it takes the large text.
const READERS = [
  { language: 'nl', leftHanded: false, text: 32 },
  { language: 'en', leftHanded: true, text: 16 },
  { language: 'nl', leftHanded: true, text: 16 },
  { language: 'en', leftHanded: false, text: 16 },
];

test.each(oneOrAll(READERS))(
  'no text is cut off or covered in $language, at $text px, left-handed: $leftHanded',
  async ({ language, leftHanded, text }) => {
    const page = await openStill(
      open,
      { ...PHONE, locale: language, parts: { settings: { leftHanded } } },
      watchText,
      asIpad,
      leaveWoodUndrawn,
    );
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: text } });
    speak(language);
    onTestFinished(() => speak('en'));

    const [faults, kinds] = [[], new Set()];
    await tour(page, async (name) => {
      for (const size of SIZES) {
        await resize(session, size);
        const [found, kind] = await page.evaluate(readAt, size[0]);
        kinds.add(kind.split(' ').at(-1));
        faults.push(...found.map((fault) => `${name}, ${size.join(' × ')}: ${fault}`));
        if (process.env.SHOTS && found.length > 0)
          await unveiled(page, () =>
            page.screenshot({
              path: `${process.env.SHOTS}/${language}-${text}-${name}-${size[0]}.png`,
              scale: 'css',
            }),
          );
      }
      await look(page);
    });
    expect(faults).toEqual([]);
    expect(KINDS.length).toBeGreaterThan(15);
    expect(KINDS.filter((kind) => !kinds.has(kind))).toEqual([]);
  },
);

test('rows that are out of view do not keep the grid wide when the keypad takes its room', async () => {
  const page = await openStill(open, { ...PHONE, locale: 'nl' }, watchText);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await storeEvents(page);
  await goTo(page, `event/${EVENT_ID}`);
  for (const size of SIZES) {
    await resize(session, size);
    await page.evaluate(readAt, size[0]);
  }
  const scrolled = await page
    .locator('.cell')
    .first()
    .evaluate((cell) => {
      const rows = [...cell.closest('tbody').rows];
      // As the browser does to a row that has left the screen, but not at a moment of its choosing.
      rows[1].style.cssText = 'content-visibility: hidden; contain-intrinsic-width: auto none';
      cell.focus();
      cell.click();
      return cell.closest('.listing').scrollLeft;
    });
  expect(scrolled).toBe(0);
});
