import { expect, test } from 'vitest';
import { byRuleSet, gatesOf, summariesOf } from '../../../src/history/figures.ts';
import { historyAt } from '../../../src/history/address.ts';
import { readAddress } from '../../../src/shell/app/address.ts';
import { day } from '../../../src/history/dates.ts';
import { nameOf } from '../../../src/history/parts.tsx';
import { GUESTS, whoPlayed, select } from '../../../src/history/selection.ts';
import { MOST_POINTS, spanOf, trendsOf } from '../../../src/history/trend.ts';
import { fromFirstHistory, gameFrom } from '../../../src/migrations/names.ts';
import { EMPTY_ROSTER } from '../../../src/results/roster.ts';
import { speak } from '../../../src/shell/language/language.ts';
import sample from '../../fixtures/history-v1.json';

const upgraded = (game) => gameFrom(fromFirstHistory(game), EMPTY_ROSTER);
const games = sample.games.map(upgraded);
const [anna, , coached, computer] = games;
const ALL = { player: '', rules: '', contest: '' };
const ids = (some) => some.map(({ id }) => id);

test('computers are listed, and count only when one is asked for', () => {
  expect(select(games, ALL).listed).toEqual(games);
  expect(select(games, ALL).counted).not.toContain(computer);
  expect(select(games, { ...ALL, player: whoPlayed(computer) }).counted).toEqual([computer]);
});

test('a ladder opponent is one player in either language, apart from its level and the next rung', () => {
  const all = ['Kitchen table', 'Keukentafel', 'Campsite champion', 'Computer: easy'].map(
    (name) => ({ ...computer, who: { kind: 'computer', level: 1, name } }),
  );
  const listedWith = (game) => select(all, { ...ALL, player: whoPlayed(game) }).listed;
  expect(all.slice(1).map(listedWith)).toEqual([all.slice(0, 2), [all[2]], [all[3]]]);
  expect(all.map(nameOf)).toEqual([
    'Kitchen table',
    'Kitchen table',
    'Campsite champion',
    'Computer: easy',
  ]);
});

test('a rule set leads with the way of playing that has its best score', () => {
  const free = { ...anna, score: anna.score + 1, contest: { ...anna.contest, aid: 'free' } };
  const sets = byRuleSet(summariesOf([anna, free, { ...anna, rules: 'quick' }]));
  expect(sets.map((ways) => ways.map(({ rules, contest }) => `${rules} ${contest.aid}`))).toEqual([
    ['classic free', `classic ${anna.contest.aid}`],
    [`quick ${anna.contest.aid}`],
  ]);
});

test('the guests are one filter, and any name lasts in the address', () => {
  const guests = ['Zoë d’Hondt', 'a/b?#'].map((name) => ({
    ...anna,
    who: { kind: 'guest', name },
  }));
  expect(select([anna, ...guests], { ...ALL, player: GUESTS }).listed).toEqual(guests);
  for (const guest of guests) {
    const address = historyAt({ player: whoPlayed(guest) });
    expect(`#/history/${readAddress(address).link}`).toBe(address);
    expect(address.split('/')).toHaveLength(5);
  }
});

test('a player is not the computer, the guest or the visitor of the same name', () => {
  const others = [computer.who, { kind: 'guest' }, { kind: 'remote' }];
  const all = [anna, ...others.map((who) => ({ ...anna, who: { ...who, name: 'Anna' } }))];
  expect(select(all, { ...ALL, player: whoPlayed(anna) }).listed).toEqual([anna]);
});

test.each(['guest', 'remote'])('beside a player, a %s holds no record', (kind) => {
  const other = { ...anna, score: anna.score + 1, who: { kind, name: 'Anna' } };
  expect(summariesOf([anna, other])).toMatchObject([{ games: 2, best: anna }]);
  expect(summariesOf([other])).toMatchObject([{ best: other }]);
});

test('filters combine', () => {
  const filter = { ...ALL, player: whoPlayed(anna) };
  expect(ids(select(games, filter).listed)).toEqual(['a1', 'a3', 'a6']);
  expect(ids(select(games, { ...filter, rules: 'classic' }).listed)).toEqual(['a1', 'a3']);
  expect(ids(select(games, { ...filter, contest: 'guided' }).listed)).toEqual(['a6']);
});

test('records are kept apart by rule set and by contest', () => {
  const easy = { aid: 'easy', keys: false, swayed: false };
  const mixed = [anna, { ...anna, contest: easy, score: 148 }, { ...anna, rules: '20-2' }];
  expect(summariesOf(mixed).map((one) => [one.rules, one.contest, one.best.score])).toEqual([
    ['classic', anna.contest, 91],
    ['classic', easy, 148],
    ['20-2', anna.contest, 91],
  ]);
});

test('a coached game counts in the average, and sets no record', () => {
  expect(summariesOf([anna, coached])).toMatchObject([{ games: 2, average: 107.5, best: anna }]);
  expect(summariesOf([coached])[0].best).toBeNull();
});

test('a record that is equalled stays with the first to set it', () => {
  expect(summariesOf([anna, { ...anna, id: 'later' }])[0].best).toBe(anna);
});

test('a hit rate is over all slides, not an average of the games’ rates', () => {
  const gates = gatesOf([
    { ...anna, tries: [1, 4, 0, 2], hits: [1, 1, 0, 0] },
    { ...anna, tries: [9, 4, 0, 2], hits: [0, 3, 0, 0] },
  ]);
  expect(gates.map(({ value }) => value)).toEqual([2, 3, 4, 1]);
  expect(gates.map(({ rate }) => rate)).toEqual([0.1, 0.5, null, 0]);
});

test('a short history has a point for each game, and a line for each person and rule set', () => {
  const lines = trendsOf(select(games, ALL).counted);
  expect(
    lines.map(({ who, rules, points }) => [who.name, rules, points.map((p) => p.score)]),
  ).toEqual([
    ['Anna', 'classic', [91, 124]],
    ['Anna', 'federation', [144]],
    ['<b>Bram</b>', 'classic', [108]],
    ['', '20-2', [84]],
  ]);
});

test('a long history is averaged into few points', () => {
  const many = Array.from({ length: 10_000 }, (_, at) => ({ ...anna, playedAt: at, score: at }));
  const [{ points, games: count }] = trendsOf(many);
  expect([points.length, count / points.length]).toEqual([MOST_POINTS, 200]);
  expect([points[0].score, points.at(-1).at]).toEqual([99.5, 9899.5]);
});

test.each([
  ['nl', '3 mei 2026'],
  ['en', '3 May 2026'],
])('a date follows the language of the page: %s', (language, written) => {
  speak(language);
  expect(day(new Date(2026, 4, 3).getTime())).toBe(written);
});

test('a name of then is one player, however it was typed', () => {
  const typed = ['Bram van ’t Veld', " bram  van 't veld"].map((player) =>
    upgraded({ ...sample.games[0], player }),
  );
  expect(select([anna, ...typed], { ...ALL, player: whoPlayed(typed[0]) }).listed).toEqual(typed);
});

test.each([
  [[5e6], [4.7e6, 5.3e6]],
  [
    [5e6, 5.06e6],
    [4.73e6, 5.33e6],
  ],
  [
    [9e6, 5e6],
    [5e6, 9e6],
  ],
])('games at %j have a time axis of %j', (times, span) => {
  expect(spanOf(times.map((at) => ({ points: [{ at, score: 60 }] })))).toEqual(span);
});
