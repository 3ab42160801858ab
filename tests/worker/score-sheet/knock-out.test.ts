// A knock-out of every size, held against what anyone would ask of one.
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { knockOutOf } from '../../../worker/score-sheet/event/knock-out.ts';
import { newStage, numbersFrom } from '../../../worker/score-sheet/event/plan.ts';

const STAGE = newStage('final', { meets: 'knockOut', finalGames: 3 });
const SIZES = numbersFrom(2, 63);

/** An entrant's id is their seed, from 1. `scoreOf` is asked once for each cell, and for 30 play-offs. */
function playOut(size, scoreOf) {
  const seats = numbersFrom(1, size).map((id) => ({ id, retired: null }));
  const scores = new Map();
  const cells = (round, { id }) => {
    const own = numbersFrom(1, 33).map(() => scoreOf(id));
    scores.set(`${round} ${id}`, own);
    return new Map(own.map((score, at) => [at + 1, { number: at + 1, score }]));
  };
  return {
    scores,
    rounds: knockOutOf(
      STAGE,
      [{ class: null, seats }],
      cells,
      () => 0,
      () => [],
    ),
  };
}

const seedsIn = ({ sides }) => sides.map(({ entrant }) => entrant.id);
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test('byes go to the best, and while the better seed wins, the best meet last', () => {
  for (const size of SIZES) {
    const { rounds } = playOut(size, (seed) => 148 - seed);
    const places = 2 ** Math.ceil(Math.log2(size));
    expect(rounds).toHaveLength(Math.log2(places));
    for (const [at, { matches, byes }] of rounds.entries()) {
      const left = places >> at;
      const free = Math.max(0, left - size);
      expect(ascending(byes.map(({ id }) => id))).toEqual(numbersFrom(1, free));
      // The best who has to play meets the worst who is left, and so on inwards.
      expect(matches.map(seedsIn).toSorted(([a], [b]) => a - b)).toEqual(
        numbersFrom(free + 1, left / 2 - free).map((seed) => [seed, left + 1 - seed]),
      );
    }
  }
});

test('whatever is scored, the higher score goes on, and all but one lose exactly once', () => {
  const random = seeded(2024);
  let playOffs = 0;
  for (const size of SIZES) {
    const { rounds, scores } = playOut(size, () => 100 + Math.floor(3 * random()));
    const left = new Set(numbersFrom(1, size));
    for (const round of rounds) {
      const present = [...round.matches.flatMap(seedsIn), ...round.byes.map(({ id }) => id)];
      expect(ascending(present)).toEqual([...left]);
      const games = round === rounds.at(-1) ? 3 : 1;
      for (const match of round.matches) {
        const [one, other] = seedsIn(match);
        const [ours, theirs] = [one, other].map((seed) => scores.get(`${round.id} ${seed}`));
        let [lead, played] = [0, 0];
        for (; played < games || lead === 0; played++) lead += ours[played] - theirs[played];
        expect([match.winner.id, match.sides[0].length]).toEqual([lead > 0 ? one : other, played]);
        left.delete(lead > 0 ? other : one);
        playOffs += played - games;
      }
    }
    expect([...left]).toEqual([rounds.at(-1).matches[0].winner.id]);
  }
  expect(playOffs).toBeGreaterThan(100);
});
