import { expect, test } from 'vitest';
import { bestScores } from '../../../src/results/best.ts';
import { matchOf as matchWith, readHistory } from '../../../src/results/history.ts';
import { featuredSeat } from '../../../src/sjoel/match/featured.ts';
import { rematch, sameAgain, showing } from '../../../src/sjoel/match/new-match.ts';
import { BOARD } from '../../../worker/sjoel/index.ts';
import { marked, onward } from '../../../worker/sjoel/match/match.ts';
import { standings } from '../../../worker/sjoel/match/standings.ts';
import { computer, guest, matchOf, player, slid } from '../../worker/sjoel/support/matches.ts';
import { TestDevice } from './support/device.ts';

const FREE = { aid: 'free', keys: false, swayed: false };
const remote = (name) => ({ who: { kind: 'remote', name }, aid: null });

/** Plays a leg, in which each seat scores 4 for each of its `fours`. */
function played(before, fours) {
  let match = onward(before);
  for (const seat of fours.keys()) match = marked(match, seat, { contest: FREE });
  const slide = ({ counts, round }, seat) => ({
    lane: counts[2] < fours[seat] ? BOARD.gateCentres[2] : 3,
    angle: 0,
    power: counts[2] < fours[seat] && round === 1 ? 0.75 : 0.2,
  });
  while (match.turn !== null) match = slid(match, slide);
  return match;
}

const bestOf = async (device, id) => (await bestScores(device, 'sjoelbak', id))['quick/free'];

test('a turn-about game opens with the standings that its match had, whoever came last', async () => {
  const device = new TestDevice();
  await device.file(
    played(matchOf(['Anna', 'Bram', 'Cas'].map(device.seatOf), { turnAbout: 'disc' }), [1, 3, 2]),
  );
  const { games } = await readHistory(device.store);
  expect(games.map(({ score }) => score)).toEqual([4, 12, 8]);
  for (const game of games)
    expect(
      standings(await matchWith(device.store, game)).map(({ seat, place }) => [seat, place]),
    ).toEqual([
      [1, 1],
      [2, 2],
      [0, 3],
    ]);
});

test('only a player sets a record, whatever a guest, a computer or another device’s player is called', async () => {
  const device = new TestDevice();
  const anna = device.seatOf('Anna');
  const seats = [
    anna,
    guest('Anna'),
    remote('Anna'),
    { who: { ...computer(1).who, name: 'Anna' }, aid: null },
  ];
  await device.file(played(matchOf(seats), [1, 2, 3, 4]));
  expect(await bestOf(device, anna.who.id)).toBe(4);
  expect([...device.disk.stored.keys()].filter((key) => key.startsWith('best:'))).toHaveLength(1);
});

test('a game that is filed twice is there once, and still knows the best that it beat', async () => {
  const device = new TestDevice();
  const seats = [device.seatOf('Anna')];
  await device.file(played(matchOf(seats), [1]));
  const better = played(matchOf(seats, { seed: 2 }), [2]);
  const [first, again] = [await device.file(better), await device.file(better)];
  expect([first.isNew, again.isNew, again.finished.get(0).game.earlierBest]).toEqual([
    true,
    false,
    4,
  ]);
  await device.file(played(matchOf(seats, { seed: 3 }), [3]), { setsNoRecord: true });
  expect([
    (await readHistory(device.store)).games.length,
    await bestOf(device, seats[0].who.id),
  ]).toEqual([3, 8]);
});

test('a game in whose place a match has gone on with another stays, apart from that match', async () => {
  const device = new TestDevice();
  const match = matchOf([device.seatOf('Anna'), remote('Bram')]);
  await device.file(played(match, [3, 1]));
  expect((await device.file(played(match, [2, 1]))).hasChanged).toBe(true);
  const { games } = await readHistory(device.store);
  const apart = games.filter(({ isApart }) => isApart);
  expect([games.length, apart.map(({ score }) => score)]).toEqual([3, [12]]);
  expect(await matchWith(device.store, apart[0])).toBeUndefined();
});

test.each([
  ['a rung, which a computer ends', [player('a'), computer(1)], null, 0],
  [
    'a room, in which another device is last and best',
    [remote('x'), guest('g'), remote('y')],
    'disc',
    1,
  ],
  [
    'turn about, with the player who has the device',
    [player('a'), player('own'), player('c')],
    'disc',
    1,
  ],
  ['turn about, without them', [player('a'), player('b'), computer(1)], 'round', 1],
  ['one after another', [player('own'), player('b'), computer(1)], null, 1],
  ['a watcher', [remote('x'), remote('y')], 'disc', 1],
])('the card of %s is about whoever is looking', (_, seats, turnAbout, featured) => {
  const match = played(
    matchOf(seats, { turnAbout }),
    seats.map((_seat, at) => at + 1),
  );
  expect(featuredSeat(match, seats.length - 1, (seat) => seats[seat].who.id === 'own')).toBe(
    featured,
  );
});

test('the next player begins a rematch, from the first board, and starting again keeps the games that count', () => {
  const series = matchOf([guest('Anna'), guest('Bram')], {
    board: 7,
    tours: true,
    games: 5,
    turnAbout: 'disc',
  });
  const second = slid(played(series, [0, 0]), () => ({ lane: 20, angle: 0, power: 0.7 }));
  const [anew, again] = [rematch(second).match, sameAgain(showing(second)).match];
  expect([anew.seats[0].who.name, anew.board, anew.results, anew.seed === 1]).toEqual([
    'Bram',
    7,
    [],
    false,
  ]);
  expect([again.leg, again.turn, again.results.length, again.playing[0].moves, again.seed]).toEqual(
    [1, 0, 2, [], 1],
  );
});
