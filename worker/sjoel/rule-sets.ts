import { CLASSIC_BOARD, type Board } from './board.ts';

export interface RuleSet {
  /** Raise this with any change that moves a disc, or judges one, differently by a single bit. */
  revision: number;
  /** The highest score that there is. */
  best: number;
  discs: number;
  rounds: number;
  board: Board;
  /** The `x` that a disc's trailing edge must reach to be in. */
  line: number;
  /** Whether a disc that rests behind the start leaves the board until the next round. */
  setsAside: boolean;
  /** The bonus discs for a perfect game in one round, in two, and so on. */
  bonusDiscs: number[];
  /** How often the score after each round counts. Null if only the last does. */
  roundWeights: number[] | null;
  /** The compartments, in the order in which they must be filled. */
  order: number[] | null;
  /** Counts that score `best`, whatever they add up to. */
  bestCounts: number[] | null;
  /** Whether a disc may meet a side rail before the bar. */
  allowsRails: boolean;
  /** How many of the discs lie on the board at the start. */
  laid: number;
}

const CLASSIC: RuleSet = {
  revision: 1,
  best: 148,
  discs: 30,
  rounds: 3,
  board: CLASSIC_BOARD,
  line: CLASSIC_BOARD.barBack,
  setsAside: false,
  bonusDiscs: [],
  roundWeights: null,
  order: null,
  bestCounts: null,
  allowsRails: true,
  laid: 0,
};

/** Links hold a scored rule set by its place here, so only ever add one after the others. */
export const RULE_SETS = {
  classic: CLASSIC,
  /** The Algemene Nederlandse Sjoelbond's. */
  federation: {
    ...CLASSIC,
    revision: 1,
    best: 156,
    line: CLASSIC_BOARD.barFront,
    setsAside: true,
    bonusDiscs: [2, 1],
  },
  '20-2': { ...CLASSIC, revision: 1, best: 100, discs: 20, rounds: 2 },
  quick: { ...CLASSIC, revision: 1, best: 60, discs: 12, rounds: 2 },
  'triple-count': { ...CLASSIC, revision: 1, best: 888, roundWeights: [3, 2, 1] },
  switch: { ...CLASSIC, revision: 1, best: 143, order: [3, 0, 1, 2] },
  'ten-pack': { ...CLASSIC, revision: 1, best: 60, discs: 10, rounds: 1, bestCounts: [2, 3, 4, 1] },
  'no-sides': {
    ...CLASSIC,
    revision: 1,
    allowsRails: false,
    board: { ...CLASSIC_BOARD, railGap: 3 },
  },
  position: { ...CLASSIC, revision: 1, best: 80, discs: 16, rounds: 1, laid: 8 },
  practice: { ...CLASSIC, rounds: Infinity },
} satisfies Record<string, RuleSet>;

export type RuleSetName = keyof typeof RULE_SETS;

export type ScoredName = Exclude<RuleSetName, 'practice'>;

export const RULE_SET_NAMES = Object.keys(RULE_SETS) as RuleSetName[];
/** Those whose games end, and are saved, shared and recorded. */
export const SCORED = RULE_SET_NAMES.filter((name) => name !== 'practice');
/** Those that a match can be set up with. A position belongs to its day. */
export const CHOOSABLE = SCORED.filter((name) => name !== 'position');

export const isRuleSet = (name: unknown): name is RuleSetName =>
  typeof name === 'string' && Object.hasOwn(RULE_SETS, name);

/** As at the national championship. */
export const MOST_TRIALS = 5;
/** The mean score of each opponent on the ladder. */
export const RUNGS = [70, 82, 94, 106, 118, 128, 138, 146];
