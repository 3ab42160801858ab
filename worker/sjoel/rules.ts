import { refuse, type Refusal } from '../contract.ts';
import { mustBe, shown } from '../wording.ts';
import { foulsOf } from './fouls.ts';
import { judge } from './judge.ts';
import { isBoardNumber, ruleSetOf } from './match-boards.ts';
import { settle } from './physics/step.ts';
import { laidOut } from './position.ts';
import { readSlide, release, type Slide } from './release.ts';
import { isRuleSet, RULE_SETS, type RuleSetName } from './rule-sets.ts';
import { clearStart } from './start-spot.ts';
import type { State } from './state.ts';
import { lay, MOST_DISCS, readDiscs, world } from './physics/world.ts';
import { endTrack, startTrack, type Track } from './physics/track.ts';

export type SlideResult = { ok: true; state: State; track: Track } | Refusal;

export function whyNotBoard(field: string, rules: RuleSetName, board: unknown): string | null {
  if (board === undefined) return null;
  if (!isBoardNumber(board)) return mustBe(field, 'a whole number from 1', board);
  return rules === 'classic'
    ? mustBe(field, 'left out for Classic, which has its own', board)
    : null;
}

/**
 * A new game.
 * @throws RangeError for rules that do not exist, or a board that they cannot be played on.
 */
export function start(options?: { rules?: RuleSetName; board?: number | null }): State {
  const rules = options?.rules ?? 'classic';
  if (!isRuleSet(rules)) {
    const known = Object.keys(RULE_SETS).join(', ');
    throw new RangeError(`There are no rules called ${shown(rules)}. Choose from: ${known}.`);
  }
  const board = options?.board ?? undefined;
  const reason = whyNotBoard('The board', rules, board);
  if (reason) throw new RangeError(reason);
  const ruleSet = ruleSetOf({ rules, board });
  return {
    rules,
    ...(board && { board }),
    round: 1,
    hand: ruleSet.discs - ruleSet.laid,
    aside: 0,
    bonus: 0,
    discs: laidOut(ruleSet),
    counts: [0, 0, 0, 0],
    score: 0,
    ...(ruleSet.roundWeights && { roundScores: [] }),
    over: false,
  };
}

export function whyNoSlide(state: State): string | null {
  if (state.over) return 'The game is over.';
  if (state.hand < 1) return 'The hand holds no disc to slide.';
  const all = Math.min(RULE_SETS[state.rules].discs + state.bonus, MOST_DISCS);
  if (state.discs.length >= all) return `The board already holds all ${all} discs.`;
  return null;
}

function setUp(state: State, move: Slide): void {
  const { board } = ruleSetOf(state);
  lay(clearStart(state.discs, move.lane, board), board);
  release(move);
}

/** Slides the next disc and runs until all is still. The arguments are left as they were. */
export function slide(state: State, asked: Slide): SlideResult {
  const reason = whyNoSlide(state);
  if (reason) return refuse(reason);
  const read = readSlide(asked);
  if (!read.ok) return read;
  setUp(state, read.slide);
  const ruleSet = ruleSetOf(state);
  startTrack(ruleSet);
  settle();
  const lying = readDiscs();
  const fouls = foulsOf(state.discs, lying, world.railed, ruleSet);
  const track = endTrack(state.discs, lying, ruleSet, fouls);
  const judged = judge(state, lying, fouls);
  track.tidy = judged.places;
  return { ok: true, state: judged.state, track };
}

/** The state that `slide` would give, without the cost of a track. For searches. */
export function trial(state: State, asked: Slide): State | null {
  const read = readSlide(asked);
  if (!read.ok || whyNoSlide(state)) return null;
  setUp(state, read.slide);
  settle();
  const lying = readDiscs();
  return judge(state, lying, foulsOf(state.discs, lying, world.railed, ruleSetOf(state))).state;
}
