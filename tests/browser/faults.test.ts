import { describe, expect, test } from 'vitest';
import { LONG, oneOrAll } from '../long.ts';
import { seeded } from '../../worker/random.ts';
import { referee } from '../worker/support/referee.ts';
import { boardWith, column } from '../worker/sjoel/support/boards.ts';
import {
  answered,
  begin,
  card,
  press,
  reloadWith,
  skipUntil,
  status,
  stored,
  useApp,
} from './support/app.ts';
import { GAMES, savedMoves, untilSaved } from './support/games.ts';
import { saveOf } from './support/sjoel.ts';

const open = useApp();
const KILLS = LONG ? 50 : 8;

/** Runs in the page. `window.mishap` names what goes wrong next. */
function allowMishaps() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    const [how, method] = window.mishap?.split(' ') ?? [];
    if (message.path?.[0] !== method) return post.call(this, message, ...rest);
    window.mishap = null;
    this.terminate();
    if (how === 'dies') this.dispatchEvent(new Event('error'));
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.mishap === 'full') throw new DOMException('No room', 'QuotaExceededError');
    return put.apply(this, args);
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (window.mishap === 'denied') throw new DOMException('Not allowed', 'SecurityError');
    if (window.mishap === 'closed') this.close();
    return transaction.apply(this, args);
  };
}

const cause = (page, mishap) => page.evaluate((what) => void (window.mishap = what), mishap);

async function resumed(id, save) {
  const page = await open({
    route: `#/${id}`,
    before: allowMishaps,
    viewport: { width: 568, height: 320 },
    serviceWorkers: 'block',
    parts: { [`save:${id}`]: save },
  });
  await begin(page, 'Continue');
  return page;
}

describe.each(oneOrAll(GAMES))('$id', ({ id, fresh, move }) => {
  test('when the worker dies or hangs, the move is made once', async () => {
    const page = await resumed(id, fresh);
    for (const [count, how] of ['dies', 'hangs'].entries()) {
      await cause(page, `${how} play`);
      await move(page, count);
      await untilSaved(page, id, count + 1, { patient: false });
      expect(await page.evaluate(() => window.mishap)).toBeNull();
    }
    await page.clock.fastForward(20_000);
    expect(await savedMoves(page, id)).toBe(2);
  });

  test('when storage is full, denied or closed, play goes on, is told once, and is saved later', async () => {
    const page = await resumed(id, fresh);
    await page.evaluate(() => {
      window.told = 0;
      new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        // The page's first notice comes inside the element that holds them all.
        window.told += added.filter((node) => node.textContent.includes('not saving')).length;
      }).observe(document.body, { childList: true, subtree: true });
    });
    for (const [count, mishap] of ['full', 'denied', 'closed'].entries()) {
      const before = await status(page);
      await cause(page, mishap);
      await move(page, count);
      await skipUntil(page, async () => (await status(page)) !== before);
      // A disc counts as gone from its release, and scores only at rest.
      await skipUntil(
        page,
        async () => (await page.locator('[role=status][aria-busy=true]').count()) === 0,
      );
    }
    expect(await page.getByText('not saving').isVisible()).toBe(true);
    const unsaved = await status(page);
    await page.goBack();
    await begin(page, 'Continue');
    expect(await status(page)).toBe(unsaved);
    await cause(page, null);
    await move(page, 3);
    await untilSaved(page, id, 4);
    expect(await page.evaluate(() => window.told)).toBe(1);
    expect(await page.getByText('not saving').count()).toBe(0);
  });

  test('of two windows, neither silently overwrites the other', async () => {
    const first = await resumed(id, fresh);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await begin(second, 'Continue');
    for (const count of [0, 1]) {
      await move(second, count);
      await untilSaved(second, id, count + 1);
    }
    await move(first, 0);
    await skipUntil(first, () => card(first, 'Two windows').isVisible());
    expect(await savedMoves(first, id)).toBe(2);
    await press(first, 'Keep this one');
    await untilSaved(first, id, 1);
    await move(second, 2);
    await skipUntil(second, () => card(second, 'Two windows').isVisible());
    await press(second, 'Take the other');
    await begin(second, 'Continue');
    expect(await status(second)).toBe(await status(first));
  });

  test(`killed at ${KILLS} seeded moments, it goes on from a real board that is at most a move old`, async () => {
    const random = seeded(50);
    const page = await resumed(id, fresh);
    let made = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      await move(page, made);
      if (random() < 0.7) await answered(page);
      for (const most of [2500, 20]) await page.clock.fastForward(Math.floor(random() * most));
      // Some moves are let through for certain, so that the kills are spread over a game.
      const isLetThrough = kill % 4 === 3;
      if (isLetThrough) await untilSaved(page, id, made + 1);
      await page.reload();
      await begin(page, 'Continue');
      const save = await stored(page, `save:${id}`);
      expect(isLetThrough ? [made + 1] : [made, made + 1]).toContain(save.moves.length);
      made = save.moves.length;
      if (made > 0)
        expect(save.state).toEqual(referee.replay(id, save.options, save.moves).save.state);
      // A wall is soon built, so each game begins anew before its end.
      if (made < 12) continue;
      made = 0;
      await reloadWith(page, `save:${id}`, fresh);
      await begin(page, 'Continue');
    }
  });

  test('an impossible save is set aside, and a newer one is left alone', async () => {
    const impossible = {
      ...fresh,
      state: { ...fresh.state, hand: 31, fences: ['e1h'], courses: [[0, 0]] },
    };
    const page = await open({ route: `#/${id}`, parts: { [`save:${id}`]: impossible } });
    await page.getByRole('alert').filter({ hasText: 'set aside' }).waitFor();
    const aside = (await stored(page, null)).find((key) => key.startsWith('damaged:'));
    expect(await stored(page, aside)).toEqual(impossible);
    await reloadWith(page, `save:${id}`, { version: 99 });
    await page.getByRole('alert').filter({ hasText: 'newer' }).waitFor();
    expect(await stored(page, `save:${id}`)).toEqual({ version: 99 });
  });

  test('Back goes from play to the title card, with the game kept', async () => {
    const page = await resumed(id, fresh);
    await move(page, 0);
    await untilSaved(page, id, 1);
    const before = await status(page);
    await page.goBack();
    await begin(page, 'Continue');
    expect(await status(page)).toBe(before);
  });
});

test.each(['hangs', 'dies'])(
  'when the search worker %s, the computer still moves once',
  async (how) => {
    const { fresh, move } = GAMES[1];
    const page = await resumed('quoridor', {
      ...fresh,
      options: { computer: { player: 1, level: 2 }, seed: 1 },
    });
    await cause(page, `${how} bestMove`);
    await move(page, 0);
    await untilSaved(page, 'quoridor', 2, { patient: false });
    expect(await page.evaluate(() => window.mishap)).toBeNull();
  },
);

test('games that end in two windows, or while storage is full, all reach the history', async () => {
  const lastDisc = boardWith(
    [7, 7, 8, 7].flatMap((count, gate) => column(gate, count)),
    { round: 3 },
  );
  const first = await resumed('sjoelbak', saveOf(lastDisc, { seed: 1 }));
  const second = await first.context().newPage();
  await second.goto(first.url());
  await reloadWith(second, 'save:sjoelbak', { ...saveOf(lastDisc, { seed: 2 }), savedAt: 1 });
  await begin(second, 'Continue');
  await cause(first, 'full');
  await first.keyboard.press('Space');
  await skipUntil(first, () => card(first, 'Two windows').isVisible());
  await press(first, 'Keep this one');
  await skipUntil(first, () => first.locator('.final').count());
  await second.keyboard.press('Space');
  for (const page of [first, second]) await skipUntil(page, () => page.locator('.final').count());
  expect(await stored(second, 'played:')).toHaveLength(1);
  await cause(first, null);
  await first.clock.fastForward(6000);
  await expect.poll(async () => (await stored(first, 'played:')).length).toBe(2);
});
