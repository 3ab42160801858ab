// Rows of sums under a player's kind of name, against players who have such figures by chance.
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { readResults } from '../../../worker/score-sheet/index.ts';
import { pointsFor } from '../../../worker/sjoel/score.ts';
import { LONG } from '../../long.ts';
import { csv } from './support.ts';

const sum = (scores) => scores.reduce((a, b) => a + b, 0);
const FIGURES = {
  mean: (scores) => Math.round(sum(scores) / scores.length),
  best: (scores) => Math.max(...scores),
  worst: (scores) => Math.min(...scores),
  sum,
};

/** Disc by disc, so that good players often have the same score, as they really do. */
function gameOf(skill, random) {
  const counts = [0, 0, 0, 0];
  for (let disc = 0; disc < 30; disc++) {
    const aimed = random() < skill ? counts.indexOf(Math.min(...counts)) : Math.floor(4 * random());
    if (random() < 0.55 + 0.45 * skill) counts[aimed]++;
  }
  return pointsFor(counts);
}

/** 4 to 30 players, from a weak club to a strong one. One list in three is ranked. */
function evening(games, random) {
  const level = 0.6 * random();
  const rows = Array.from({ length: 4 + Math.floor(27 * random()) }, () => {
    const skill = level + 0.4 * random();
    return Array.from({ length: games }, () => gameOf(skill, random));
  });
  return random() < 1 / 3 ? rows.toSorted((a, b) => sum(b) - sum(a)) : rows;
}

async function isAsked(rows) {
  const name = (at) => `${'BDFGHJ'[at % 6]}${'aeiouy'[Math.floor(at / 6)]}rt`;
  const headings = rows[0].map((_, at) => `Bak ${at + 1}`);
  const lines = [['Naam', ...headings], ...rows.map((scores, at) => [name(at), ...scores])];
  const { reason = '' } = await readResults(csv(...lines.map((cells) => cells.join(';'))));
  return /looks like the sums/.test(reason);
}

/** Puts a row amid the players, with a figure of a few above it, of all above it, or of all. */
function withSummary(rows, figure, of, random) {
  const at = 2 + Math.floor((rows.length - 2) * random());
  const few = figure === 'sum' ? 2 : 2 + Math.floor(3 * random());
  const run = { few: rows.slice(Math.max(0, at - few), at), above: rows.slice(0, at), all: rows }[
    of
  ];
  const summary = rows[0].map((_, game) => FIGURES[figure](run.map((scores) => scores[game])));
  return rows.toSpliced(at, 0, summary);
}

const SHEETS = LONG ? 400 : 50;

/** The share of sheets that are asked about. A row above 148 is no game, and is left to other tests. */
async function shareAsked(seed, sheetOf) {
  const random = seeded(seed);
  let count = 0;
  for (let nth = 0; nth < SHEETS;) {
    const rows = sheetOf(random, nth);
    if (rows.flat().some((score) => score > 148)) continue;
    count += await isAsked(rows);
    nth++;
  }
  return count / SHEETS;
}

test('few evenings without such a row are asked about', async ({ annotate }) => {
  const shares = [];
  for (const games of [1, 2, 3, 4, 5, 6])
    shares.push(await shareAsked(games, (random) => evening(games, random)));
  await annotate(`Asked about, by games: ${shares.join(' ')}`);
  expect(sum(shares) / shares.length).toBeLessThan(0.03);
}, 60_000);

test('a sum of one game is asked about, and a mean, best or worst of three or more', async ({
  annotate,
}) => {
  const shares = [];
  for (const games of [1, 2, 3, 4, 5])
    shares.push(
      await shareAsked(games, (random, nth) => {
        const rows = evening(games, random);
        if (games === 1) return withSummary(rows, 'sum', 'few', random);
        const of = ['few', 'above', 'all'][Math.floor(nth / 3) % 3];
        return withSummary(rows, ['mean', 'best', 'worst'][nth % 3], of, random);
      }),
    );
  await annotate(`Asked about, by games: ${shares.join(' ')}`);
  // In two games, chance gives such a row too often.
  expect(Math.min(...shares.toSpliced(1, 1))).toBeGreaterThan(0.93);
}, 60_000);
