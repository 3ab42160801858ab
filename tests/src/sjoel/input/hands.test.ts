// A short run of `npm run bench -- hands`, on the smallest screen and with room for chance.
import { expect, test } from 'vitest';
import { HANDS, playGame } from '../../../bench/modelled-hands.js';
import { mean } from '../../../bench/table.js';

const view = { length: 390, disc: 105, scale: 7.5 };

test.each([
  ['beginner', 'free', 80, 105],
  ['careful', 'free', 105, 130],
  ['beginner', 'easy', 110, 148],
])('a modelled %s with the aid %s averages %i to %i', (name, aid, least, most) => {
  for (const stroke of ['pull', 'push', 'touch']) {
    const scores = Array.from({ length: 15 }, (_, seed) =>
      playGame({ errors: HANDS[name], stroke, aid, view }, seed),
    );
    expect(mean(scores)).toBeGreaterThan(least);
    expect(mean(scores)).toBeLessThan(most);
  }
});
