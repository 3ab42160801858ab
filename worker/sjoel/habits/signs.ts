// The habits that a game's slides show, each with what would cure it. What they cost is found later.
import type { Board } from '../board.ts';
import { ruleSetOf } from '../match-boards.ts';
import type { Replayed } from '../review.ts';
import { bestWith, pointsFor } from '../score.ts';
import { choicesAt, type Attempt } from './attempts.ts';
import { GATES } from './needs.ts';
import { biasOf, deviationOf, FEWEST, meanOf, medianOf, sumOf } from './sample.ts';
import type { Cure } from './stand-in.ts';

/** The `starved` ones are named by their compartment's value. */
export type Habit =
  | 'pullsLeft'
  | 'pullsRight'
  | 'startsLeft'
  | 'startsRight'
  | 'lean'
  | 'overLean'
  | 'soft'
  | 'hard'
  | (typeof STARVED)[number]
  | 'order'
  | 'rails';

/** What costs points in a game that shows no habit. */
export type Trouble = 'scatter' | 'unevenPower' | 'blocked' | 'sets';

export interface Sign {
  cause: Habit | Trouble;
  cure: Cure;
  /** Points that it cannot have cost more than. */
  most?: number;
}

const STARVED = ['starved2', 'starved3', 'starved4', 'starved1'] as const;

/** cm. A gate steers this in for any hand. */
const NO_MATTER = 0.3;
/** cm at the bar. Of slants that scatter more, nobody can say which gate each was for. */
const UNREADABLE = 2.4;
/** Powers this close were not meant to differ, however steady the hand. */
const SAME_POWER = 0.02;
/** A steady hand that is this close to the right power has it. */
const RIGHT_POWER = 0.01;
/** cm. As a computer does, where a rail is a foul. */
const RAIL_GAP = 3;

/** As much of `value` as lies between 0 and `limit`. */
const upTo = (value: number, limit: number): number =>
  value * limit <= 0 ? 0 : Math.sign(limit) * Math.min(Math.abs(value), Math.abs(limit));

/** A lane that makes up for an angle, or an angle for the board's lean, is no fault. So the two together must be off. */
function sideways(attempts: Attempt[], { drift }: Board): Sign[] {
  // A nudge has no one right lane, and a rail forgives.
  const aimed = attempts.filter(({ shot }) => shot === 'straight' || shot === 'slant');
  const straight = aimed.filter(({ shot }) => shot === 'straight');
  const slanted = aimed.filter(({ shot }) => shot === 'slant').map(({ byAngle }) => byAngle);
  const slants = straight.length < slanted.length;
  if (slants && deviationOf(slanted) > UNREADABLE) return [];
  // A slant cannot tell the board's lean from the hand's, and then the board gets the blame.
  const unread = slants ? upTo(biasOf(slanted), drift) : 0;
  const byBoard = ({ shot }: Attempt): number => (shot === 'slant' ? unread : 0);
  const lane = biasOf(straight.map(({ byLane }) => byLane));
  const straightOn = attempts.filter(({ shot }) => shot !== 'rail');
  const angle = biasOf(straightOn.map((each) => each.byAngle - byBoard(each)));
  const whole = (lane * straight.length + unread * slanted.length) / (aimed.length || 1) + angle;
  const unmet = upTo(lane, lane + biasOf(straight.map(({ byAngle }) => byAngle)));
  const [byHand, byLane] = [upTo(angle, whole), upTo(unread || unmet, whole)];

  const signs: Sign[] = [];
  if (Math.abs(byHand) > NO_MATTER)
    signs.push({
      cause: byHand < 0 ? 'pullsLeft' : 'pullsRight',
      cure: { slide: ({ byAngle }) => ({ byAngle: byAngle - byHand }) },
    });
  if (Math.abs(byLane) > NO_MATTER) {
    const [side, isDownhill] = [
      byLane < 0 ? 'startsLeft' : 'startsRight',
      byLane * drift > 0,
    ] as const;
    signs.push({
      cause: drift === 0 ? side : isDownhill ? 'lean' : 'overLean',
      cure: {
        slide: (each) =>
          each.shot === 'straight'
            ? { byLane: each.byLane - upTo(unmet, whole) }
            : { byAngle: each.byAngle - byBoard(each) },
      },
    });
  }
  return signs;
}

const powerOf = ({ slide }: Attempt): number => slide.power;

function strength(attempts: Attempt[], { powerWindow }: Board): Sign[] {
  const open = attempts.filter(({ isBlocked }) => !isBlocked);
  const shut = attempts.filter(({ isBlocked }) => isBlocked);
  const apart = Math.abs(meanOf(shut.map(powerOf)) - meanOf(open.map(powerOf)));
  // Whoever slides otherwise at a disc in the way means to.
  const isMeant =
    open.length >= FEWEST && apart > Math.max(1.5 * deviationOf(open.map(powerOf)), SAME_POWER);
  const right = (powerWindow.from + powerWindow.to) / 2;
  const bias = biasOf((isMeant ? open : attempts).map((each) => powerOf(each) - right));
  const slide: Cure['slide'] = (each) => ({
    power: powerOf(each) - (isMeant && each.isBlocked ? 0 : bias),
  });
  return Math.abs(bias) < RIGHT_POWER
    ? []
    : [{ cause: bias < 0 ? 'soft' : 'hard', cure: { slide } }];
}

const isAstray = (attempt: Attempt): boolean => attempt.isAstray;

/** What the discs that did go in would have gained in the best compartments, in each round that counts. */
function lostUneven({ end }: Replayed): number {
  const { roundWeights, bestCounts, best } = ruleSetOf(end);
  const inside = sumOf(end.counts);
  const most = inside === sumOf(bestCounts ?? []) ? best : bestWith(inside);
  return (most - pointsFor(end.counts)) * sumOf(roundWeights ?? [1]);
}

/** A compartment is starved if it was seldom tried, and passed over when it needed a disc. */
function choice(attempts: Attempt[], game: Replayed): Sign[] {
  const { counts } = game.end;
  if (ruleSetOf(game.end).order) {
    const isHabit = attempts.filter(isAstray).length >= attempts.length / 4;
    return isHabit ? [{ cause: 'order', cure: { counts: true } }] : [];
  }
  const signs = GATES.flatMap((gate): Sign | [] => {
    const asked = choicesAt(gate, attempts);
    const passed = asked.filter(isAstray).length;
    const tried = attempts.filter((each) => each.gate === gate).length;
    const waited = attempts.filter(
      ({ needed, gate: chosen }) => needed.includes(gate) && !needed.includes(chosen),
    ).length;
    const isPassedOver =
      tried + 1 <= attempts.length / 4 && passed >= Math.max(asked.length / 8, 2);
    // Spare discs belong in the 4, but not again and again while this one waits.
    const isLeftOut = tried <= attempts.length / 20 && waited >= 3;
    if (!isPassedOver && !isLeftOut) return [];
    // If it stays empty, its discs crowd the others, so that fewer go in at all.
    const lost = counts[gate] === 0 ? Infinity : lostUneven(game);
    // Strays from next door may have filled it, and then it cost nothing.
    const most = counts[gate] === Math.min(...counts) ? lost : 0;
    return { cause: STARVED[gate], cure: { counts: true }, most };
  });
  const losses = signs.flatMap(({ most }) => most || []);
  // More discs in just one of several would make no set.
  return losses.length < 2 ? signs : [{ ...signs[0], cause: 'sets', most: Math.max(...losses) }];
}

/** `fouls` counts the slides that the rules took a disc off for. */
export function habitsIn(attempts: Attempt[], game: Replayed, fouls: number): Sign[] {
  const { board, allowsRails } = ruleSetOf(game.end);
  const signs = [
    ...sideways(attempts, board),
    ...strength(attempts, board),
    ...choice(attempts, game),
  ];
  // A pull meets a rail too, and is then the thing to cure.
  const pulls = signs.some(({ cause }) => cause === 'pullsLeft' || cause === 'pullsRight');
  if (!allowsRails && !pulls && fouls >= attempts.length / 8)
    signs.push({ cause: 'rails', cure: { offRails: RAIL_GAP } });
  return signs;
}

export function troublesIn(attempts: Attempt[], game: Replayed): Sign[] {
  const power = medianOf(attempts.map(powerOf));
  const signs: Sign[] = [
    { cause: 'scatter', cure: { slide: () => ({ byLane: 0, byAngle: 0 }) } },
    { cause: 'unevenPower', cure: { slide: () => ({ power }) } },
  ];
  if (attempts.some(({ isBlocked }) => isBlocked))
    signs.push({ cause: 'blocked', cure: { clears: true } });
  if (attempts.some(isAstray) && !ruleSetOf(game.end).order)
    signs.push({ cause: 'sets', cure: { counts: true }, most: lostUneven(game) });
  return signs;
}
