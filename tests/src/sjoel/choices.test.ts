import { describe, expect, test } from 'vitest';
import { computerSeat, formatOf, guestSeat } from '../../../src/sjoel/match/choices.ts';
import { headStartsOf, named, playerSeat, recalled } from '../../../src/sjoel/match/choices.ts';
import released from '../../fixtures/device/store.json';
import { FAMILY, loadRoster, useFamily } from './support/company.ts';

useFamily();

const choices = (seats, format = {}) => ({ seats, format, hasHeadStart: true });
const namesOf = (seats) => seats.map(({ who }) => who.name);
const pair = () => ['anna', 'bram'].map(playerSeat);

describe('recalled', () => {
  test('reads the set-up of the frozen device whole', () => {
    expect(recalled(released['match-set-up'])).toEqual({
      seats: [
        { who: { kind: 'player', id: 'anna', name: 'Anna' }, aid: null },
        { who: { kind: 'player', id: 'marijke', name: 'Marijke' }, aid: null },
      ],
      format: {
        rules: 'quick',
        board: undefined,
        tours: false,
        turnAbout: 'disc',
        games: 5,
        realHand: true,
      },
      hasHeadStart: false,
    });
  });

  test.each([
    [undefined],
    [null],
    [7],
    ['junk'],
    [[1, 2]],
    [{ seats: 'all', rules: 'chess', board: -1, games: 3, turnAbout: 1, hasHeadStart: 'yes' }],
    [{ seats: [null, 4] }],
    [{ rules: 'position' }],
  ])('makes of %j a game for whoever has the device', (junk) => {
    expect(recalled(junk)).toEqual({
      seats: [playerSeat('anna')],
      format: {},
      hasHeadStart: false,
    });
  });

  test('keeps six seats at most, and a stranger as a guest', () => {
    const { seats } = recalled({ seats: [...'ABCDEFGH'].map((name) => ({ name, aid: 'easy' })) });
    expect(seats).toEqual([...'ABCDEF'].map((name) => guestSeat(name, 'easy')));
  });

  test('follows a rename and a merger, and leaves out a removed player', async () => {
    const [anna, bram, zoe, marijke] = FAMILY;
    await loadRoster([
      { ...anna, name: 'Ans' },
      { ...bram, into: 'anna' },
      { ...zoe, isRemoved: true },
      marijke,
    ]);
    expect(namesOf(recalled({ seats: FAMILY }).seats)).toEqual(['Ans', 'Marijke']);
  });
});

describe('formatOf', () => {
  test('gives one player Classic, and company a quick game by round', () => {
    expect(formatOf(choices([playerSeat('anna')]))).toMatchObject({
      rules: 'classic',
      turnAbout: null,
      realHand: false,
    });
    expect(formatOf(choices(pair()))).toMatchObject({ rules: 'quick', turnAbout: 'round' });
  });

  test('keeps what was chosen, but Classic has only its own board', () => {
    const format = { board: 4, tours: true, turnAbout: null };
    expect(formatOf(choices(pair(), format))).toMatchObject(format);
    expect(formatOf(choices(pair(), { ...format, rules: 'classic' }))).toMatchObject({
      board: null,
      tours: false,
    });
  });
});

test('named gives each seat a name that no other has', () => {
  const guests = ['', 'Player 1', ''].map((name) => guestSeat(name, 'free'));
  expect(namesOf(named([...guests, computerSeat(2), computerSeat(2), playerSeat('bram')]))).toEqual(
    ['Player 1 2', 'Player 1', 'Player 3', 'Computer: medium', 'Computer: medium 2', 'Bram'],
  );
});

describe('headStartsOf', () => {
  const game = ({ who }, aid, score, more) => ({
    who,
    rules: 'quick',
    contest: aid && { aid },
    score,
    ...more,
  });

  test('goes by each seat’s own games, with these rules, their aid and no coach', () => {
    const [anna, bram, computer] = [...pair(), computerSeat(1)];
    const games = [
      game(anna, 'free', 50),
      game(bram, 'guided', 20),
      game(computer, null, 45),
      game(bram, 'easy', 60),
      game(bram, 'guided', 140, { rules: 'classic' }),
      game(bram, 'guided', 60, { coached: true }),
      game(computerSeat(4), null, 60),
      game({ who: { ...computer.who, name: 'Kitchen table' } }, null, 5),
    ];
    expect(headStartsOf(choices([anna, bram, computer]), games)).toEqual([0, 30, 5]);
  });

  test('is null for one player, and while a seat has no game to go by', () => {
    const [anna, bram] = pair();
    const guest = guestSeat('Oma', 'free');
    const games = [game(anna, 'free', 50), game(guest, 'free', 10)];
    for (const seats of [[anna], [anna, bram], [anna, guest]])
      expect(headStartsOf(choices(seats, { rules: 'quick' }), games)).toBeNull();
  });
});
