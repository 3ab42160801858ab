// Contests that were really held, from entry to the printed page. Every name is made up.
import { expect, test } from 'vitest';
import { FORMS } from '../../../worker/score-sheet/event/forms.ts';
import { numbersFrom } from '../../../worker/score-sheet/event/plan.ts';
import { isFinished } from '../../../worker/score-sheet/event/progress.ts';
import { seasonOf } from '../../../worker/score-sheet/season/season.ts';
import { Device } from '../../worker/score-sheet/support.ts';
import { byTitle, printed } from './support/printed.ts';

const FIRST = 'Aafke Bouwe Carla Douwe Elske Fokke Geeske Harm Ineke Jelle Klaske'.split(' ');
const LAST = ['Akker', 'van der Beek', 'Dijkhuis', 'ten Eiland'];
const NAMES = LAST.flatMap((last) => FIRST.map((first) => `${first} ${last}`));

/** So many whole numbers that add up to `total`, and differ by one at most. */
const spread = (total, count) =>
  Array.from({ length: count }, (_, at) => Math.floor((total + at) / count));

const seasonOn = (device) => seasonOf(device.events(), device.event().club, {});
const cellsOf = ({ lines }, ...columns) =>
  lines.map((line) => columns.map((column) => line.split(' | ').at(column)).join(' '));

// From veldzichtmetslawier.nl, MK Sjoelen 2024: the form, the top total of 509, the highest game of
// 140, and the margins of 13, 28 and 8. The other scores, the play-off and the seeding are made up.
test('a village championship goes from eleven pools to two knock-outs', () => {
  const gamesOf = (seed) =>
    seed === 0 ? [125, 98, 140, 123, 121] : [120, 121, 119, 122, 100].map((each) => each - seed);
  const entered = NAMES.map((_, at) => (7 * at) % 44);
  const device = new Device().play(
    { form: 'championship', name: 'Dorpskampioenschap', boards: 11 },
    Object.fromEntries(entered.map((seed) => [NAMES[seed], gamesOf(seed)])),
  );
  const [rota] = printed(device, 'rota');
  const pools = cellsOf(rota, 1);
  expect(pools.map((pool) => pool.split(', ').length)).toEqual(Array(11).fill(4));
  expect(cellsOf(rota, 2)).toEqual([pools[10], ...pools.slice(0, 10)]);

  device.edit({ kind: 'draw', stages: FORMS.championship.stages.slice(1) });
  const special = {
    'final.16': {
      0: [
        [117, 121],
        [117, 109],
      ],
    },
    'final.4': { 0: [[131], [118]], 1: [[99], [127]] },
    'final.2': {
      0: [
        [120, 131, 126],
        [125, 119, 122],
      ],
    },
    'consolation.2': {
      0: [
        [101, 96, 110],
        [104, 108, 103],
      ],
    },
  };
  for (const { id } of device.event().rounds.slice(1))
    for (const [at, { sides }] of device.round(id).matches.entries()) {
      const both = special[id]?.[at] ?? [[120], [110]];
      for (const game of both[0].keys())
        for (const [side, { entrant }] of sides.entries())
          expect(device.score(entrant.name, game + 1, both[side][game], id)).toBeUndefined();
    }
  expect(isFinished(device.event())).toBe(true);

  const page = byTitle(printed(device));
  const rounds = ['semi-final', 'quarter-final', 'round of 16', 'round of 32'];
  expect(Object.keys(page).map((title) => title.toLowerCase())).toEqual([
    'knock-out',
    'final',
    ...rounds,
    'consolation',
    ...['final', ...rounds].map((round) => `consolation, ${round}`),
    'the pools together',
  ]);
  expect(page['Knock-out'].lines).toEqual([
    '1 | Aafke Akker',
    '2 | Carla Akker',
    '3 | Douwe Akker',
    '3 | Bouwe Akker',
  ]);
  expect(page.Final.lines).toEqual([
    '*Aafke Akker* | 377–366 (120–125, 131–119, 126–122) | Carla Akker | 11',
  ]);
  expect(page['Semi-final'].lines).toEqual([
    '*Aafke Akker* | 131–118 | Douwe Akker | 13',
    'Bouwe Akker | 99–127 | *Carla Akker* | 28',
  ]);
  expect(page['Round of 16'].lines[0]).toBe(
    '*Aafke Akker* | 117–117 (play-off 121–109) | Elske van der Beek | 12',
  );
  expect(page['Round of 32'].lines).toHaveLength(6);
  expect(page['Round of 32'].note).toBe(
    `Through without a match: ${NAMES.slice(0, 10).join(', ')}.`,
  );
  expect(page['Consolation, final'].lines).toEqual([
    'Aafke Dijkhuis | 307–315 (101–104, 96–108, 110–103) | *Bouwe Dijkhuis* | 8',
  ]);
  const standings = page['The pools together'];
  expect([standings.head, standings.lines[0], standings.note]).toEqual([
    'Place | Player | Pool | 1 | 2 | 3 | 4 | 5 | Games | Total | Average',
    '1 | Aafke Akker | 1 | 125 | ~98~ | 140 | 123 | 121 | 4 | 509 | 127.25',
    'The worst game does not count.',
  ]);
  expect(cellsOf(standings, 1)).toEqual(NAMES);
});

// From meerbode.nl, NK Teams 2018: fours, two series of ten games, the top three averages and that
// of the third class's winners. The totals are worked back from those, and the rest is made up.
test('a national championship for teams adds up four players', () => {
  const teams = { 'Oost/1': 11_269, 'West/1': 11_388, 'Noord/1': 10_937, 'Zuid/3': 9614 };
  const players = Object.entries(teams).flatMap(([line, total], nth) => {
    const [team, group] = line.split('/');
    return spread(total, 4).map((own, at) => [
      `${NAMES[4 * nth + at]}/${group}/${team}`,
      spread(own, 20),
    ]);
  });
  const device = new Device().play(
    { form: 'teams', name: 'NK Teams', boards: 4 },
    Object.fromEntries(players),
  );
  const page = byTitle(printed(device));
  expect(cellsOf(page.Teams, 0, -3, -2, -1)).toEqual([
    '1 80 11388 142.35',
    '2 80 11269 140.86',
    '3 80 10937 136.71',
    '4 80 9614 120.18',
  ]);
  expect(page['Teams · Class 3'].lines).toEqual([
    '1 | Zuid (Bouwe van der Beek 2403, Carla van der Beek 2403, Douwe van der Beek 2404, Elske van der Beek 2404) | 80 | 9614 | 120.18',
  ]);
  expect(page.Players.lines).toHaveLength(16);
  expect(page.Players.head).toContain('19 | 20 | Games');
});

// The same paper tells of a championship for pairs. Every figure here is made up.
test('a national championship for pairs adds up two, who go by their names', () => {
  const totals = [2790, 2611, 2702, 2705];
  const device = new Device().play(
    { form: 'pairs', name: 'NK Koppels', boards: 2 },
    Object.fromEntries(totals.map((total, at) => [`${NAMES[at]}//#${at >> 1}`, spread(total, 20)])),
  );
  expect(byTitle(printed(device)).Pairs.lines).toEqual([
    '1 | Carla Akker & Douwe Akker (2702 + 2705) | 40 | 5407 | 135.18',
    '2 | Aafke Akker & Bouwe Akker (2790 + 2611) | 40 | 5401 | 135.03',
  ]);
});

// From gildegemonde.nl: 31 players, the points, and what a shared fourth place and the next player
// get. The totals and the earlier evening are made up.
test('a guild gives points by place, and adds them up over its season', () => {
  const device = new Device();
  const evening = (date, totalOf) =>
    device.play(
      { form: 'placePoints', name: 'Gildeavond', date, boards: 8 },
      Object.fromEntries(NAMES.slice(0, 31).map((name, at) => [name, spread(totalOf(at), 5)])),
    );
  evening('2026-10-02', (at) => [500, 510, 580, 560, 570, 590][at] ?? 490 - at);
  evening('2026-11-06', (at) => [600, 590, 580, 570, 570, 560][at] ?? 500 - at);
  const [standings] = printed(device);
  expect(standings.head).toMatch(/Total \| Average \| Place points$/);
  expect(cellsOf(standings, 0, -3, -1).slice(0, 7)).toEqual([
    '1 600 5',
    '2 590 4',
    '3 580 3',
    '4 570 2',
    '4 570 2',
    '6 560 1',
    '7 494 0',
  ]);
  expect(standings.lines).toHaveLength(31);
  const { measure, members } = seasonOn(device);
  const first = members.slice(0, 6).map((row) => `${row.place} ${row.name} ${row[measure]}`);
  expect(first.toSorted()).toEqual([
    '1 Carla Akker 7',
    '2 Fokke Akker 6',
    '3 Aafke Akker 5',
    '3 Bouwe Akker 5',
    '3 Elske Akker 5',
    '6 Douwe Akker 4',
  ]);
});

// From ede-west.nl: the five totals, their average of 102.40 and the target of 1024. The sixth
// evening and its newcomer are made up.
test('a club that notes only evening totals gets averages and targets from them', () => {
  const device = new Device();
  const points = { evenings: 5, renewal: 'each', decimals: 1, perGame: 0, overPar: 0, perPoint: 1 };
  device.editClub({ kind: 'rules', rules: { points } });
  const evening = (day, scores) =>
    device.play({ form: 'totals', name: 'Clubavond', date: `2026-10-0${day}` }, scores);
  for (const [at, total] of [1000, 1020, 980, 1050, 1070].entries())
    evening(at + 1, { 'Aafke Akker': [total] });
  expect(printed(device)[0].lines).toEqual(['1 | Aafke Akker | 10 | 1070 | 107.00']);
  expect(seasonOn(device).members).toMatchObject([{ games: 50, average: 102.4, best: 0 }]);

  evening(6, { 'Aafke Akker': [1041], 'Bouwe Akker': [987] });
  expect(printed(device)).toMatchObject([
    {
      head: 'Place | Player | Games | Total | Average | Target | Points',
      lines: [
        '1 | Aafke Akker | 10 | 1041 | 104.10 | 1024 | 17',
        '2 | Bouwe Akker | 10 | 987 | 98.70 |  | ',
      ],
    },
  ]);
  const [card] = printed(device, { cardsOf: 'main' });
  expect(cellsOf(card, 0, -1)).toEqual([
    ...numbersFrom(1, 10).map((game) => `${game} `),
    'Total 1041',
  ]);
});
