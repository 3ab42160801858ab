// Hands that err by a bell curve, and play through the shipped gestures.
import { slide, start } from 'sjoelbak/sjoel';
import { laneTouched } from '../../src/sjoel/input/aim.ts';
import { Hand } from '../../src/sjoel/input/hand.ts';
import { fullPull } from '../../src/sjoel/input/pull.ts';
import { seeded } from '../../worker/random.ts';
import { plainGate } from '../../worker/sjoel/computer/plain-gate.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { dragOf, flickOf, pullOf, read } from '../src/sjoel/input/strokes.js';

/** Standard deviations: of the angle in degrees, of the lane in cm, and of the power as a share. */
export const HANDS = {
  beginner: { angle: 2, lane: 1, power: 0.12 },
  family: { angle: 1.2, lane: 0.7, power: 0.08 },
  careful: { angle: 0.7, lane: 0.4, power: 0.05 },
  expert: { angle: 0.35, lane: 0.25, power: 0.03 },
};

const MEANT_POWER = 0.775;
/** px. The deviation of a lifting finger's roll, each way. */
export const ROLL = 3;

export const bellOf = (random) => () =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

export const STROKES = {
  pull({ length }, angle, power, { roll, phase, right }) {
    const from = { forward: 0.6 * length, right };
    return pullOf(from, angle, power * fullPull(from), { roll, phase });
  },
  push({ length, disc }, angle, power, { phase, right }) {
    const stroke = Math.min(0.5 * length, 240);
    const from = { forward: disc, right };
    // The hand has learnt from one flick how long a flick of any power takes.
    const learnt = read(flickOf(from, 0, stroke, 250)).thrust.power;
    return flickOf(from, angle, stroke, 250 * (learnt / power) ** 2, { phase });
  },
};

/**
 * The score of one game. `view` has the screen's `length` away from the player, how far along that
 * the waiting `disc` lies, and the px to a cm there as `scale`. A `touch` is a push that takes its
 * lane from where it begins. On a match `board` the hand allows for the lean.
 */
export function playGame(
  { errors, stroke, aid, view, board = null, rules = board ? 'federation' : 'classic', onSlide },
  seed,
) {
  const random = seeded(seed);
  const bell = bellOf(random);
  const roll = () => ({ forward: ROLL * bell(), right: ROLL * bell() });
  let state = start({ rules, board });
  const hand = new Hand(ruleSetOf(state).board, {
    aid: () => aid,
    sways: () => false,
    onChange() {},
    onRelease(move) {
      const slid = slide(state, move);
      onSlide?.(state, slid.track);
      state = slid.state;
    },
  });
  while (!state.over) {
    const { gateCentres, drift } = hand.board;
    const lane = gateCentres[plainGate(state)] - drift + errors.lane * bell();
    const by = lane - hand.aim.lane;
    const drag = dragOf({ forward: view.disc, right: 200 }, Math.PI / 2, by * view.scale, {
      roll: roll(),
    });
    const dragged = read(drag, { aid, onDisc: true });
    if (stroke === 'touch') hand.moveTo(laneTouched(lane, hand.aim.lane, view.scale, hand.board));
    else if (dragged.kind === 'lane') hand.moveTo(hand.aim.lane + dragged.by / view.scale);
    const angle = (errors.angle * bell() * Math.PI) / 180;
    const power = MEANT_POWER * (1 + errors.power * bell());
    // A finger lands anywhere within a px, and at any time between two reports.
    const chance = { roll: roll(), phase: random(), right: 200 + random() };
    const samples = STROKES[stroke === 'pull' ? 'pull' : 'push'](view, angle, power, chance);
    const reading = read(samples, { aid, onDisc: stroke !== 'pull' });
    if (reading.kind !== 'slide') throw new Error(`A ${stroke} was read as ${reading.kind}.`);
    hand.release(reading.thrust);
  }
  return state.score;
}
