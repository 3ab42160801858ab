// A longer or another walk: WALK_SEED=5 WALK_STEPS=2000 npx vitest run tests/browser/walk.test.ts
import { expect, onTestFailed, test } from 'vitest';
import { LONG } from '../long.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { seeded } from '../../worker/random.ts';
import { PHONE, useApp } from './support/app.ts';
import { fingerOn, watchClicks } from './support/finger.ts';
import { look, openStill } from './support/screen.ts';
import { Walker } from './support/walker.ts';

const open = useApp();
const SEED = Number(process.env.WALK_SEED ?? 8);
const STEPS = Number(process.env.WALK_STEPS ?? (LONG ? 300 : 40));
/** A long walk that has missed something goes on, so that a new button does not call for a new seed. */
const MOST_STEPS = LONG ? STEPS + 400 : STEPS;

function missedBy({ pages, deeds, owed }) {
  const begun = new Set([...owed.begun].map((key) => key.split(' ')[0]));
  return [
    // The projector opens in a window of its own, and a board's page only by invitation.
    ...CATALOGUE.filter(({ route }) => !['projector', 'board', 'results'].includes(route)).map(
      ({ route }) => !pages.has(route) && `the page ${route}`,
    ),
    ...['sjoelbak', 'quoridor', 'stone-wall'].map(
      (game) => !begun.has(game) && `a game of ${game}`,
    ),
    ...['tap again', 'back', 'reload', 'turn'].filter((deed) => !deeds.has(deed)),
    ...Object.keys(owed.tested).filter((promise) => owed.tested[promise] === 0),
  ].filter(Boolean);
}

/** Runs in the page: new games take their seeds from a count, so that a walk can be repeated. */
function countSeeds() {
  crypto.getRandomValues = (numbers) =>
    numbers.fill((sessionStorage.seed = Number(sessionStorage.seed ?? 0) + 2));
}

test(
  `a random walk (seed ${SEED}, ${STEPS} steps) meets no error or dead end, and loses nothing`,
  { timeout: 120_000 + 1000 * MOST_STEPS },
  async () => {
    // `Owed` has no model of turns.
    const parts = { 'match-set-up': { turnAbout: null } };
    const page = await openStill(open, { ...PHONE, parts }, watchClicks, countSeeds);
    // The wall of the day goes by the date.
    await page.clock.setSystemTime(new Date('2031-03-04T08:00:00'));
    const walker = new Walker(page, await fingerOn(page), seeded(SEED), await look(page));
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    onTestFailed(() => console.error(`The steps of seed ${SEED}:\n${walker.steps.join('\n')}`));

    for (let step = 0; step < (missedBy(walker).length > 0 ? MOST_STEPS : STEPS); step++) {
      await walker.step();
      expect(errors, 'uncaught errors').toEqual([]);
    }
    if (LONG) expect(missedBy(walker), 'what the walk never came to').toEqual([]);
    // Whatever the last steps have lost shows only where it is kept.
    await walker.goHome();
    for (const route of ['my-games', 'sjoelbak', 'quoridor', 'stone-wall'])
      await walker.visit(route);
  },
);
