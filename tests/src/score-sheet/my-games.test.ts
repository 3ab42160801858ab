import fc from 'fast-check';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { targetFrom } from '../../../src/score-sheet/my-games/draft.ts';
import { Entry } from '../../../src/score-sheet/my-games/entry.ts';
import { MyGames } from '../../../src/score-sheet/my-games/my-games.ts';
import { MyGamesCards } from '../../../src/score-sheet/my-games/profile-card.tsx';
import sample from '../../fixtures/my-games-v1.json';
import { contentOf, fileOf, started } from '../backup/devices.ts';

afterEach(() => vi.useRealTimers());

const total = (score, format = 'classic') => ({
  date: '2026-11-06',
  format,
  score,
  counts: null,
  firstRound: null,
});

async function opened(parts) {
  const device = await started(parts);
  const games = await new MyGames(device).load();
  async function take(other) {
    expect((await device.restore(await other.backup())).ok).toBe(true);
    await games.load();
  }
  const scores = (player) => games.of(player).map(({ score }) => score);
  return { ...device, games, take, scores, idOf: (name) => device.players.add(name, 'free').id };
}

test('the frozen sample opens, goes whole through a backup, and shows on the player’s page', async () => {
  const [device, other] = [await opened(sample), await opened()];
  await other.take(device);
  expect(contentOf(other)).toEqual(sample);
  expect([other.scores('Pa1'), other.scores('')]).toEqual([[120, 152], [73]]);

  await other.players.merge('', 'Pa1');
  const page = render(h(MyGamesCards, { games: other.games, player: 'Pa1' }));
  for (const text of [
    'Your last game was 152. That is 32 up on the game before.',
    'Your target is 130.50. Your average is 5.50 above it.',
    'After round 1 you average 15.00 of 30 discs in, over 1 game.',
    'Your target is 80.00. Your average is 7.00 below it.',
  ])
    expect(page).toContain(text);
});

test.each([{ score: 121 }, { firstRound: 25 }])('a backup with %j is refused', async (wrong) => {
  const file = fileOf({ 'real-played:x': { ...sample['real-played:1-a'], ...wrong } }, 3);
  expect((await (await opened()).restore(file)).code).toBe('impossibleGame');
});

test('a game of a newer release is told of', async () => {
  const { games } = await opened({ 'real-played:x': { version: 2 } });
  expect([games.hasNewer.value, games.of('')]).toEqual([true, []]);
});

describe('games stay their player’s', () => {
  test('through a rename, a removal, a merger, a correction and a separation', async () => {
    const { games, players, scores, idOf } = await opened();
    const [anna, bram] = [idOf('Anna'), idOf('Bram')];
    await games.add(anna, total(100));
    await games.add(bram, total(90));
    await players.amend(anna, { name: 'An' });
    await players.remove(anna);
    expect(scores(idOf('An'))).toEqual([100]);
    await players.merge(bram, anna);
    await games.correct(games.of(anna).find(({ score }) => score === 90).id, anna, total(91));
    expect(scores(anna).toSorted()).toEqual([100, 91]);
    await players.separate(bram);
    expect([scores(anna), scores(bram)]).toEqual([[100], [91]]);
    await games.correct(games.of(bram)[0].id, anna, total(91));
    expect(scores(bram)).toEqual([]);
  });

  test('when a backup brings a namesake', async () => {
    const [here, there] = [await opened(), await opened()];
    const [own, theirs] = [here.idOf('Anna'), there.idOf('Anna')];
    await here.games.add(own, total(100));
    await there.games.add(theirs, total(90));
    await there.games.setTarget(theirs, 30, 12000);
    await here.take(there);
    expect([here.scores(own).length, here.games.targetOf(own, 30)]).toEqual([2, 12000]);
    await here.players.separate(theirs);
    expect([here.scores(own), here.games.targetOf(own, 30)]).toEqual([[100], null]);
  });

  test('when only one device has given its play under no name to someone', async () => {
    const [here, there] = [await opened(), await opened()];
    await here.games.add('', total(100));
    await there.take(here);
    await there.games.add('', total(90));
    await there.games.setTarget('', 30, 9500);
    const anna = here.idOf('Anna');
    await here.players.merge('', anna);
    await here.take(there);
    const { unnamed } = here.players;
    expect([here.scores(anna), here.scores(unnamed)]).toEqual([[100], [90]]);
    expect([anna, unnamed].map((id) => here.games.targetOf(id, 30))).toEqual([null, 9500]);
  });
});

test('the later correction stands, and a removed game stays removed', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01') });
  const [here, there] = [await opened(sample), await opened(sample)];
  await here.games.correct('1-a', 'Pa1', total(130));
  await here.games.remove('1-b');
  vi.advanceTimersByTime(1000);
  await there.games.correct('1-a', 'Pa1', total(110));
  await there.games.correct('1-b', 'Pa1', total(140));
  await there.take(here);
  await here.take(there);
  expect([here.scores('Pa1'), there.scores('Pa1')]).toEqual([[110], [110]]);
  expect(await there.games.correct('1-b', 'Pa1', total(140))).toBe('gone');
});

test('three devices agree after any changes and backups, even at the same instant', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-01-01') });
  const kind = fc.constantFrom('add', 'correct', 'remove', 'target', 'take');
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(kind, fc.nat(2), fc.nat(99)), { size: 'medium', maxLength: 25 }),
      async (steps) => {
        const devices = [await opened(sample), await opened(sample), await opened(sample)];
        for (const [step, at, n] of steps) {
          const [{ games, take }, player] = [devices[at], n % 2 ? 'Pa1' : ''];
          const id = ['1-a', '1-b', '1-d'][n % 3];
          if (step === 'add') await games.add(player, total(n));
          if (step === 'correct') await games.correct(id, player, total(n));
          if (step === 'remove') await games.remove(id);
          if (step === 'target') await games.setTarget(player, 30, n % 5 ? 100 * n : null);
          if (step === 'take') await take(devices[n % 3]);
        }
        const files = await Promise.all(devices.map(({ backup }) => backup()));
        for (const [at, { restore }] of devices.entries())
          for (const next of [1, 2]) await restore(files[(at + next) % 3]);
        const [first, ...others] = devices.map(contentOf);
        expect(others).toEqual([first, first]);
        const added = steps.filter(([step]) => step === 'add').length;
        expect(Object.keys(first).filter((key) => key.includes('played'))).toHaveLength(4 + added);
      },
    ),
    { seed: 148, numRuns: 60 },
  );
});

describe('entering a game', () => {
  const counts = (typed) => ({ counts: typed.split(' ') });
  async function entering() {
    const device = await opened();
    return { ...device, entry: new Entry(device.games) };
  }

  test.each([
    [counts('8 8 8 7'), 'That is 31 discs, and Classic has only 30.'],
    [{ ...counts('6 5 5 5'), format: '20-2' }, 'That is 21 discs, and 20-2 has only 20.'],
    [counts('1 -1 1 1'), 'Each count must be a whole number from 0 to 99.'],
    [{ isTotal: true }, 'Fill in the total.'],
    [{ isTotal: true, total: '149' }, '149 is not possible. The best score is 148.'],
    [{ isTotal: true, total: '98', format: '20-2' }, '98 cannot be made with 20 discs.'],
    [{ ...counts('1 1 1 1'), firstRound: '5' }, 'the game cannot end with 4 in.'],
    [{ ...counts('1 1 1 1'), date: '' }, 'Fill in a date'],
    [{ ...counts('1 1 1 1'), date: '2199-01-01' }, 'up to today'],
  ])('%j is refused, and stays filled in', async (typed, why) => {
    const { entry, scores } = await entering();
    entry.change('', typed);
    expect(await entry.add('')).toBeNull();
    expect(entry.problem.value).toContain(why);
    expect(entry.draftFor('')).toMatchObject(typed);
    expect(scores('')).toEqual([]);
  });

  test('a second tap adds nothing, and a game of 0 takes one more', async () => {
    const { entry, scores } = await entering();
    entry.change('', counts('4 4 5 3'));
    await Promise.all([entry.add(''), entry.add('')]);
    await entry.add('');
    expect(scores('')).toEqual([73]);
    await entry.add('');
    expect(scores('')).toEqual([73, 0]);
  });

  test('the date follows the calendar, unless another was chosen', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2031, 2, 10, 23, 59) });
    const { entry } = await entering();
    entry.change('', counts('1 1 1 1'));
    vi.advanceTimersByTime(120_000);
    expect((await entry.add('')).date).toBe('2031-03-11');
    entry.change('', { ...counts('1 1 1 1'), date: '2031-03-01' });
    vi.advanceTimersByTime(86_400_000);
    expect((await entry.add('')).date).toBe('2031-03-01');
  });

  test('it begins in the way of the player’s last game', async () => {
    const { entry, games } = await entering();
    await games.add('', total(80, '20-2'));
    expect(entry.draftFor('')).toMatchObject({ format: '20-2', isTotal: true });
  });
});

test.each([
  ['120,5', 12050],
  ['130.07', 13007],
  [' ', null],
  ['0', NaN],
  ['148.01', NaN],
  ['1e2', NaN],
])('the target “%s” is %s hundredths', (typed, target) =>
  expect(targetFrom(typed, 148)).toBe(target),
);
