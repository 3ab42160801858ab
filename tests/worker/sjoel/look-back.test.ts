import { expect, test } from 'vitest';
import { readLink } from '../../../worker/sjoel/link.ts';
import { lookBack } from '../../../worker/sjoel/look-back.ts';
import backup from '../../fixtures/backup-v2.json';
import perfect from '../../fixtures/sjoel-perfect-game.json';

const scorecard = backup.parts['scorecard:42:1:148'];

test('the frozen scorecard gives its match, its review and a link that replays', () => {
  const { options, sum, review, link } = lookBack(scorecard);
  expect([options.scores, sum.total, review.hits, review.discsOut]).toEqual([
    [120],
    148,
    [7, 7, 9, 7],
    0,
  ]);
  expect(readLink(link)).toMatchObject({ player: 'Bram', slides: perfect, physics: 'same' });
});

test.each([{ revision: 0 }, { slides: scorecard.slides.slice(1) }])(
  'one that no longer replays still gives its result: %#',
  (change) => {
    const { sum, review, link } = lookBack({ ...scorecard, ...change });
    expect([sum.total, review]).toEqual([148, null]);
    expect(readLink(link)).toMatchObject({ score: 148, physics: 'older' });
  },
);

test('a damaged one names the field', () => {
  expect(lookBack({ ...scorecard, slides: [[1, 2]] })).toEqual({
    ok: false,
    code: 'badField',
    values: ['slides.0'],
  });
});
