import { BAR_BACK, BAR_FRONT } from './board.ts';

export interface RuleSet {
  discs: number;
  rounds: number;
  /** The `x` that a disc's trailing edge must reach to be in. */
  line: number;
  /** Whether a disc that rests behind the start line leaves the board until the next round. */
  setsAside: boolean;
  /** The bonus discs for a perfect game in one round, in two, and so on. */
  bonusDiscs: number[];
}

const CLASSIC: RuleSet = { discs: 30, rounds: 3, line: BAR_BACK, setsAside: false, bonusDiscs: [] };

export const RULE_SETS = {
  classic: CLASSIC,
  /** The Algemene Nederlandse Sjoelbond's. */
  federation: { ...CLASSIC, line: BAR_FRONT, setsAside: true, bonusDiscs: [2, 1] },
  '20-2': { ...CLASSIC, discs: 20, rounds: 2 },
  practice: { ...CLASSIC, rounds: Infinity },
} satisfies Record<string, RuleSet>;

export type RuleSetName = keyof typeof RULE_SETS;

export const isRuleSet = (name: unknown): name is RuleSetName =>
  typeof name === 'string' && Object.hasOwn(RULE_SETS, name);
