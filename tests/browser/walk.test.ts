// A longer or another walk: WALK_SEED=5 WALK_STEPS=2000 npx vitest run tests/browser/walk.test.ts
import { expect, onTestFailed, test } from 'vitest';
import { CATALOGUE } from '../../src/catalogue.ts';
import { seeded } from '../../worker/random.ts';
import { PHONE, useApp } from './support/app.ts';
import { fingerOn, watchClicks } from './support/finger.ts';
import { look, openStill } from './support/screen.ts';
import { Walker } from './support/walker.ts';

const open = useApp();
const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 90);
const ROUTES = CATALOGUE.map(({ route }) => route);

/** Runs in the page: new games take their seeds from a count, so that a walk can be repeated. */
function countSeeds() {
  crypto.getRandomValues = (numbers) =>
    numbers.fill((sessionStorage.seed = Number(sessionStorage.seed ?? 0) + 2));
}

test(
  `a random walk (seed ${SEED}, ${STEPS} steps) meets no error or dead end, and loses nothing`,
  { timeout: 120_000 + 2000 * STEPS },
  async () => {
    const page = await openStill(open, PHONE, watchClicks, countSeeds);
    // The wall of the day goes by the date.
    await page.clock.setSystemTime(new Date('2031-03-04T08:00:00'));
    const walker = new Walker(page, await fingerOn(page), seeded(SEED), await look(page));
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    onTestFailed(() => console.error(`The steps of seed ${SEED}:\n${walker.steps.join('\n')}`));

    for (let step = 0; step < STEPS; step++) {
      await walker.step();
      expect(errors, 'uncaught errors').toEqual([]);
    }
    const reached = [...walker.pages];
    // Whatever the last steps have lost shows only where it is kept.
    await walker.goHome();
    for (const route of ['score-sheet', 'sjoelbak', 'quoridor', 'stone-wall'])
      await walker.visit(route);

    const { begun, tested } = walker.owed;
    console.log(JSON.stringify([reached.length, [...begun], tested, walker.steps.length]));
    expect(reached.toSorted(), 'the pages reached').toEqual(ROUTES.toSorted());
    expect(new Set([...begun].map((key) => key.split(' ')[0])), 'the games begun').toEqual(
      new Set(['sjoelbak', 'quoridor', 'stone-wall']),
    );
    expect([...walker.deeds]).toEqual(
      expect.arrayContaining(['tap again', 'back', 'reload', 'turn']),
    );
    for (const [promise, times] of Object.entries(tested))
      expect(times, promise).toBeGreaterThan(0);
  },
);
