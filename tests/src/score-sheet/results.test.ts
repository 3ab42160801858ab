// What is printed, projected and published of an event. contests.test.ts has each form's results.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { describe, expect, test } from 'vitest';
import { publicationOf } from '../../../src/score-sheet/results/event-publication.ts';
import { resultTables } from '../../../src/score-sheet/results/event-tables.ts';
import { papersOf } from '../../../src/score-sheet/results/paper.tsx';
import { slidesOf } from '../../../src/score-sheet/results/slides.ts';
import { newStage, numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { sheetApi } from '../../../worker/score-sheet/sheet-api.ts';
import { Printed } from '../../../src/score-sheet/results/paper.tsx';
import { teamRankingsOf } from '../../../worker/score-sheet/event/standings.ts';
import { Device } from '../../worker/score-sheet/support.ts';
import { byTitle, printed } from './support/printed.ts';

const FIELD = { 'An/A': [130], 'Bo/A': [120], 'Cor/A': [110], 'Dia/B': [100], 'Ed/B': [90] };

function drawn(stage) {
  const device = new Device().play({ games: 1, boards: 3 }, FIELD);
  device.edit({ kind: 'draw', stages: [newStage('final', stage)] });
  return device;
}

const fieldOf = (count, games) =>
  Object.fromEntries(numbersFrom(1, count).map((nth) => [`Player ${nth}`, games]));

test('a player too many wins a team nothing, and a substitute’s games count', () => {
  const field = { 'An//Oak': [80, 81], 'Bo//Oak': [70], 'Cor//Elm': [140, 140] };
  const device = new Device().play({ form: 'pairs', games: 2 }, field);
  const table = () => resultTables(device.event())[0];
  const teams = () => teamRankingsOf(device.event())[0].standings;
  const places = () => teams().map(({ place, name, total }) => `${place} ${name} ${total}`);
  expect(table().note).toBeUndefined();
  device.enter(['Dia//Oak']);
  device.score('Dia', 1, 148);
  expect(places()).toEqual(['1 Elm 280', '2 Oak 231']);
  device.score('Dia', 2, 60);
  expect(places()).toEqual(['1 Oak 291', '2 Elm 280']);
  expect(teams()[0]).toMatchObject({ shares: [161, 70, 60], counted: 4, best: 81 });
  expect(JSON.stringify(table())).toContain('An 161, Bo 70, Dia 60');
  expect(table().note).toBe(
    'Oak has 3 players. All but the first 2 count only in games that one of those missed.',
  );
});

test('a player and their substitute drop one game between them', () => {
  const red = { 'An//Red': [100, 100, 100], 'Bo//Red': [90], 'Cor//Red': [null, 100, 101] };
  const blue = { 'Dia//Blue': [120, 120, 120], 'Ed//Blue': [120, null, 110] };
  const device = new Device().play({ form: 'pairs', games: 3, dropped: 1 }, { ...red, ...blue });
  expect(teamRankingsOf(device.event())[0].standings).toMatchObject([
    { name: 'Blue', total: 470, counted: 4 },
    { name: 'Red', total: 401, counted: 4, shares: [200, 0, 201] },
  ]);
  expect(resultTables(device.event())[0].note).toMatch(/their substitute count as one\.$/);
});

describe('on paper', () => {
  test('a final comes before the games that led to it, and each class has its table', () => {
    const device = drawn({ size: 2 });
    device.score('An', 1, 101, 'final');
    device.score('Bo', 1, 102, 'final');
    const page = byTitle(printed(device));
    expect(Object.keys(page)).toEqual(['Final', 'Overall', 'Class A', 'Class B']);
    expect(page.Final.lines[0]).toBe('1 | Bo | A | 1 | 102 | 102.00');
    expect(page['Class B'].lines[0]).toBe('1 | Dia | 1 | 100 | 100.00');
  });

  test('a knock-out that is under way has no winner, and cards and boards for its open matches', () => {
    const device = drawn({ meets: 'knockOut', size: 3, byClass: true });
    device.score('Bo', 1, 99, 'final.4');
    device.score('Cor', 1, 99, 'final.4');
    device.amend('Dia', { retired: 'final.2' });
    expect(printed(device).slice(0, 4)).toMatchObject([
      { title: 'Knock-out · Class B', lines: ['1 | Ed', '2 | Dia'] },
      { title: 'Final · Class A', lines: ['An |  | Not yet known | '] },
      { title: 'Final · Class B', lines: ['Dia (gave up) |  | *Ed* | '] },
      { lines: ['Bo | 99–99 (play-off) | Cor | '], note: 'Through without a match: An.' },
    ]);
    expect(printed(device, 'rota')[0].lines).toEqual(['1 | Bo | Cor']);
    expect(papersOf(device.event()).map(([, label]) => label)).toContain('Score cards: semi-final');
    const [card] = printed(device, { cardsOf: 'final.4' });
    expect(card.note).toContain('Semi-final · against Cor');
    expect(card.lines.map((line) => line.replaceAll(/[ |]+/g, ' ').trim())).toEqual([
      '1 1 99',
      'Play-off 1',
      'Total 99',
    ]);
  });

  test('a late arrival has a total on the card, and one who has a game to go has none', () => {
    const device = new Device().play({}, { An: [100, '5 5 6 4'] });
    device.enter(['Late'], 2);
    for (const number of [2, 3]) device.score('Late', number, 110);
    const { An, Late } = byTitle(printed(device, { cardsOf: 'main' }));
    expect([An.lines[1], An.lines[3]]).toEqual(['2 | 5 | 5 | 6 | 4 | 93', 'Total | ']);
    expect([Late.lines[0], Late.lines[3]]).toEqual(['1 |  |  |  |  | –', 'Total | 220']);
  });

  test.each([
    [{ games: 22 }, [10, 10, 3], '22'],
    [{ games: 0 }, [11], '10'],
    [{ form: 'totals', games: 2 }, [11, 12], '11–20'],
    [{ form: 'totals', games: 0, span: 4 }, [11], '5–8'],
    [{ form: 'totals', span: 25 }, [10, 10, 6], '25'],
  ])('the cards of %o have a line for each game', (plan, lengths, last) => {
    const cards = printed(new Device().play(plan, { An: [] }), { cardsOf: 'main' });
    expect(cards.map(({ lines }) => lines.length)).toEqual(lengths);
    expect(cards.at(-1).lines.at(-2).split(' | ')[0]).toBe(last);
  });
});

test('the projector has every row once, on pages of about the same length', () => {
  const [table] = resultTables(new Device().play({}, fieldOf(35, [100])).event());
  const slides = slidesOf([table]);
  expect(slides.map(([[{ rows }]]) => rows.length)).toEqual([12, 12, 11]);
  expect(slides.flat(2).flatMap(({ rows }) => rows)).toEqual(table.rows);
});

test('short tables share a page of the projector, side by side only if they are narrow', () => {
  const names = numbersFrom(1, 9).map((nth) => `P${nth}/${'ABC'[(nth - 1) % 3]}`);
  const field = names.map((name, at) => [name, Array(5).fill(120 - at)]);
  const device = new Device().play({ games: 5 }, Object.fromEntries(field));
  device.edit({ kind: 'draw', stages: [newStage('final', { meets: 'knockOut', size: 8 })] });
  for (const round of ['final.8', 'final.4', 'final.2'])
    for (const { sides } of device.round(round).matches)
      sides.forEach(({ entrant }, at) => device.score(entrant.name, 1, 110 - at, round));
  const titles = slidesOf(resultTables(device.event())).map((slide) =>
    slide.map((column) => column.map(({ title }) => title)),
  );
  expect(titles).toEqual([
    [
      ['Knock-out', 'Final'],
      ['Semi-final', 'Quarter-final'],
    ],
    [['Overall', 'Class A']],
    [['Class B', 'Class C']],
  ]);
});

describe('the highlights', () => {
  const publication = ({ stored, key, event }, at = key) =>
    publicationOf(event(at), sheetApi.highlights(stored, at));
  const told = (...which) =>
    Object.fromEntries(publication(...which).highlights.map((each) => [each.heading, each.lines]));
  const on = (day, more) => ({ date: `2026-10-0${day}`, games: 1, ...more });

  test('of a first evening are its winners by class and its highest game', () => {
    const device = new Device().play(on(1), FIELD);
    expect(told(device)).toEqual({
      Overall: ['1. An: 130', '2. Bo: 120', '3. Cor: 110'],
      'Class A': ['1. An: 130', '2. Bo: 120', '3. Cor: 110'],
      'Class B': ['1. Dia: 100', '2. Ed: 90'],
      'Highest game': ['An: 130'],
    });
    expect(publication(device).subtitle).not.toContain('Provisional');
    device.enter(['Fem']);
    expect(publication(device).subtitle).toContain('Provisional');
  });

  test('call a game a personal best only if it beats all that the player can have made before', () => {
    const device = new Device()
      .play(on(1, { inSeason: false }), { Better: [100], Equal: [110], Twice: [90], Sum: [90] })
      .play(on(2, { form: 'totals' }), { Sum: [900] })
      .play(on(3, { format: '20-2' }), { Fewer: [60] })
      .play(on(4, { name: 'Morning' }), { Twice: [120], First: [80] });
    const names = ['Better', 'Equal', 'Twice', 'Sum', 'Fewer', 'First'];
    const { key } = device.play(on(4), Object.fromEntries(names.map((name) => [name, [110]])));
    device.play(on(5), { Better: [140] });
    expect(told(device, key)['Personal bests']).toEqual(['Better: 110 (was 100)']);
  });

  test('take no total of several games for a game', () => {
    const device = new Device()
      .play(on(1), { An: [70] })
      .play(on(2, { form: 'totals', span: 2 }), { An: [148] });
    expect(told(device)).toEqual({ Standings: ['1. An: 148'] });
  });

  test('have each perfect game, with bonus discs or with 20 discs too', () => {
    const device = new Device().play(on(1, { games: 3, format: 'federation' }), {
      An: [148, 100, 152],
      Bo: [147],
    });
    expect(told(device)['A perfect 148']).toEqual(['An: 148, 152']);
    device.play(on(2, { format: '20-2' }), { An: [96], Bo: [100] });
    expect(told(device)['A perfect 100']).toEqual(['Bo: 100']);
  });

  test('say who rose by playing, in the ranking or to a class, and never across seasons', () => {
    const device = new Device();
    const classes = [
      { name: 'A', from: 120 },
      { name: 'B', from: 0 },
    ];
    device.editClub({ kind: 'rules', rules: { classes } });
    device.play(on(1), { Falls: [125], Absent: [115], Rises: [110], Stays: [60] });
    const { key } = device.play(on(2), { Falls: [65], Rises: [140], Stays: [70], New: [80] });
    device.play(on(3, { date: '2027-10-01' }), { Stays: [148], Falls: [50] });
    expect(told(device, key)).toMatchObject({
      'Up in the season': ['Rises: from place 3 to 1'],
      'Up a class': ['Rises: from B to A'],
    });
    expect(Object.keys(told(device))).toEqual(['Standings', 'A perfect 148', 'Personal bests']);
  });

  test('keep a long list short, and say so', () => {
    const lines = told(new Device().play(on(1), fieldOf(14, [100]))).Standings;
    expect(lines.slice(9)).toEqual([expect.stringMatching(/^1\. Player/), 'And 4 more']);
  });
});

test('printed results say so while they are provisional', () => {
  const device = new Device().play({ games: 2 }, { Ans: [100] });
  const paper = () => render(h(Printed, { paper: 'results', event: device.event() }));
  expect(paper()).toMatch(/provisional/i);
  device.score('Ans', 2, 90);
  expect(paper()).not.toMatch(/provisional/i);
});
