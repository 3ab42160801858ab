import { expect, test } from 'vitest';
import { readLink } from '../../../worker/sjoel/link.ts';
import { lookBack, studyCard } from '../../../worker/sjoel/look-back.ts';
import backup from '../../fixtures/backup-v2.json';
import perfect from '../../fixtures/sjoel-perfect-game.json';

const { options, counts, revision, slides } = backup.parts['scorecard:42:1:148'];
const game = { ...options, board: null, player: 'Bram', level: null, counts };
const scorecard = { version: 2, revision, slides };

test('the frozen slides give a review and a link that replays', () => {
  const { review, link } = lookBack(game, scorecard);
  expect([review.hits, review.game.slides]).toEqual([[7, 7, 9, 7], perfect]);
  expect(studyCard(game, scorecard)).toMatchObject({ short: 0, costs: [] });
  expect(readLink(link)).toMatchObject({ player: 'Bram', slides: perfect, physics: 'same' });
});

test.each([{ revision: 0 }, { slides: scorecard.slides.slice(1) }])(
  'one that no longer replays still gives its result: %#',
  (change) => {
    const { review, link } = lookBack(game, { ...scorecard, ...change });
    expect([review, studyCard(game, { ...scorecard, ...change })]).toEqual([null, null]);
    expect(readLink(link)).toMatchObject({ score: 148, physics: 'older' });
  },
);

test('a damaged one names the field', () => {
  expect(lookBack(game, { ...scorecard, slides: [[1, 2]] })).toEqual({
    ok: false,
    code: 'badField',
    values: ['slides.0'],
  });
});
