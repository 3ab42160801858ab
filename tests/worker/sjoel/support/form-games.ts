// Seeded whole games of any rule set.
import { seeded } from '../../../../worker/random.ts';
import { start } from '../../../../worker/sjoel/index.ts';
import { ruleSetOf } from '../../../../worker/sjoel/match-boards.ts';
import { frameOf, slid, wildSlide } from './boards.ts';
import { nextInSwitch } from './form-oracles.ts';

export const FORMS = ['triple-count', 'switch', 'ten-pack', 'no-sides', 'position'];

/** A slide that a link holds to the bit. */
const inSteps = ({ lane, angle, power }) => ({
  lane: Math.round(lane * 100) / 100,
  angle: Math.round(angle * 1e4) / 1e4 + 0,
  power: Math.round(power * 1e3) / 1e3,
});

/** Its hand is mostly good, often too hard, and now and then wild. Odd seeds play on a match board. */
export function gameOf(rules, seed) {
  const random = seeded(seed);
  let state = start({ rules, ...(seed % 2 && { board: seed }) });
  const { gateCentres, drift } = ruleSetOf(state).board;
  const steps = [];
  while (!state.over) {
    const gate = random() < 0.6 ? nextInSwitch(state.counts) : Math.floor(random() * 4);
    const lane = Math.min(Math.max(gateCentres[gate] - drift + 3 * (random() - 0.5), 2.6), 37.4);
    const aimed = { lane, angle: (random() - 0.5) * 0.01, power: 0.6 + 0.4 * random() };
    const [before, move] = [state, inSteps(random() < 0.15 ? wildSlide(random) : aimed)];
    const { track, state: after } = slid(before, move);
    steps.push({ before, move, track, lying: frameOf(track, track.frameCount - 1), after });
    state = after;
  }
  return steps;
}
