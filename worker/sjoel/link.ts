// A whole game as text for a link: the format's number, a dot, packed bits, and a checksum.
import { fault, type Fault } from '../contract.ts';
import type { Level } from './computer/bot.ts';
import { AIDS, type Conditions } from './conditions.ts';
import { scoreOf } from './form-score.ts';
import { ruleSetOf } from './match-boards.ts';
import { MOST_DISCS } from './physics/world.ts';
import type { Slide } from './release.ts';
import { STEPS } from './steps.ts';
import { SCORED, type ScoredName } from './rule-sets.ts';
import { start, trial } from './rules.ts';
import { bestWith } from './score.ts';
import type { State } from './state.ts';

export interface LinkedGame {
  player: string;
  /** Null for a person. */
  level: Level | null;
  /** Null for a computer, and in a link of format 1, which does not say. */
  contest: Conditions | null;
  coached: boolean;
  rules: ScoredName;
  /** Null for Classic's. */
  board: number | null;
  slides: Slide[];
  counts: number[];
  roundScores?: number[];
}

export interface ReadLink extends LinkedGame {
  ok: true;
  score: number;
  /** The physics that it was played with, against ours. Only the same can be replayed. */
  physics: 'same' | 'older' | 'newer';
}

const FORMAT = 3;
/** Format 2 is written for the rule sets up to this one, so that their links open on a device that is not yet updated. */
const LAST_IN_FORMAT_2 = SCORED.indexOf('quick');
const LONGEST = 1000;
export const LONGEST_NAME = 24;
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BITS = {
  revision: 12,
  /** Whether a board's number follows the marks. */
  onBoard: 1,
  /** Two more from format 3. */
  rules: 3,
  /** From format 3, after the board: how many round scores follow. */
  rounds: 2,
  roundScore: 8,
  board: 32,
  count: 6,
  nameLength: 5,
  slideCount: 9,
  level: 3,
  aid: 2,
  flag: 1,
  letter: 16,
  lane: 12,
  angle: 15,
  power: 10,
};
const HEADER_BITS =
  BITS.revision + BITS.onBoard + BITS.rules + 4 * BITS.count + BITS.nameLength + BITS.slideCount;
const ANGLE_OFFSET = 1 << (BITS.angle - 1);
const CHECKSUM_DIGITS = 5;

const rulesBits = (format: number): number => BITS.rules + (format < 3 ? 0 : 2);

const binary = (value: number, bits: number): string => value.toString(2).padStart(bits, '0');

const toDigits = (bits: string): string =>
  bits.replace(/.{1,6}/g, (six) => DIGITS[parseInt(six.padEnd(6, '0'), 2)]);

function checksum(text: string, format: number): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  // Chats drop a last - or _, so since format 2 the last digit is a letter.
  return toDigits(binary(hash & (format === 1 ? 0x3fffffff : 0x3fffffdf), 6 * CHECKSUM_DIGITS));
}

type Marks = Pick<LinkedGame, 'level' | 'contest' | 'coached'>;

const UNMARKED: Marks = { level: null, contest: null, coached: false };

const packMarks = ({ level, contest, coached }: Marks): string[] => [
  binary(level ?? 0, BITS.level),
  binary(contest ? AIDS.indexOf(contest.aid) + 1 : 0, BITS.aid),
  ...[contest?.keys, contest?.swayed, coached].map((flag) => binary(flag ? 1 : 0, BITS.flag)),
];

function takeMarks(take: (bits: number) => number): Marks {
  const level = ([1, 2, 3, 4] as const)[take(BITS.level) - 1] ?? null;
  const aid = AIDS[take(BITS.aid) - 1];
  const [keys, swayed, coached] = [0, 1, 2].map(() => take(BITS.flag) === 1);
  return { level, contest: aid ? { aid, keys, swayed } : null, coached };
}

function endsIn({ rules, board, slides, counts, roundScores = [] }: LinkedGame): boolean {
  let state: State | null = start({ rules, board });
  for (const move of slides) state &&= trial(state, move);
  return (
    state?.over === true &&
    String([state.counts, state.roundScores ?? []]) === String([counts, roundScores])
  );
}

/** For a result whose slides cannot be played again. */
function couldBe(game: LinkedGame): boolean {
  const { discs, roundWeights } = ruleSetOf(game);
  const { counts, roundScores = [] } = game;
  return (
    counts.reduce((a, b) => a + b) <= MOST_DISCS &&
    roundScores.length < (roundWeights?.length ?? 1) &&
    roundScores.every((score) => score <= bestWith(discs))
  );
}

export function writeLink(
  game: LinkedGame,
  revision = endsIn(game) ? ruleSetOf(game).revision : 0,
): string {
  const name = game.player.slice(0, LONGEST_NAME);
  const [place, { roundScores = [] }] = [SCORED.indexOf(game.rules), game];
  const format = place > LAST_IN_FORMAT_2 ? FORMAT : 2;
  const body = toDigits(
    [
      binary(revision, BITS.revision),
      binary(game.board ? 1 : 0, BITS.onBoard),
      binary(place, rulesBits(format)),
      ...game.counts.map((count) => binary(count, BITS.count)),
      binary(name.length, BITS.nameLength),
      binary(game.slides.length, BITS.slideCount),
      ...packMarks(game),
      game.board ? binary(game.board, BITS.board) : '',
      format < 3 ? '' : binary(roundScores.length, BITS.rounds),
      ...roundScores.map((score) => binary(score, BITS.roundScore)),
      ...name.split('').map((letter) => binary(letter.charCodeAt(0), BITS.letter)),
      ...game.slides.flatMap(({ lane, angle, power }) => [
        binary(Math.round(lane * STEPS.lane), BITS.lane),
        binary(Math.round(angle * STEPS.angle) + ANGLE_OFFSET, BITS.angle),
        binary(Math.round(power * STEPS.power), BITS.power),
      ]),
    ].join(''),
  );
  return `${format}.${body}${checksum(body, format)}`;
}

export type LinkCode = 'damaged' | 'cutShort' | 'newer' | 'tooLong';

export function readLink(link: string): ReadLink | Fault<LinkCode> {
  const damaged = fault('damaged');
  const cutShort = fault('cutShort');
  const format = Number(/^(\d{1,4})\./.exec(link)?.[1]);
  if (format > FORMAT) return fault('newer');
  if (link.length > LONGEST) return fault('tooLong', LONGEST);
  if (/^\d?$/.test(link)) return cutShort;
  if (!(format >= 1)) return damaged;
  const [digits, ...others] = link.slice(2).split(/[^\w-]/);
  const broken = others.length > 0 ? damaged : cutShort;

  const bits = digits.replace(/./g, (digit) => binary(DIGITS.indexOf(digit), 6));
  if (bits.length < HEADER_BITS) return broken;
  let at = 0;
  const take = (count: number): number => parseInt(bits.slice(at, (at += count)), 2);
  const [revision, onBoard] = [take(BITS.revision), take(BITS.onBoard)];
  const rules = SCORED.at(take(rulesBits(format)));
  const counts = [0, 1, 2, 3].map(() => take(BITS.count));
  const [nameLength, slideCount] = [take(BITS.nameLength), take(BITS.slideCount)];
  const marks = format === 1 ? UNMARKED : takeMarks(take);
  const board = onBoard ? take(BITS.board) : null;
  const rounds = format < 3 ? 0 : take(BITS.rounds);
  const roundScores = Array.from({ length: rounds }, () => take(BITS.roundScore));
  const player = String.fromCharCode(
    ...Array.from({ length: nameLength }, () => take(BITS.letter)),
  );
  const slides = Array.from({ length: slideCount }, () => ({
    lane: take(BITS.lane) / STEPS.lane,
    angle: (take(BITS.angle) - ANGLE_OFFSET) / STEPS.angle,
    power: take(BITS.power) / STEPS.power,
  }));
  // The header says where the link ends. A sentence may go on after that, or a chat drop a last - or _.
  const length = Math.ceil(at / 6);
  const sum = checksum(digits.slice(0, length), format).replace(/[-_]+$/, '');
  if (!digits.startsWith(sum, length))
    return digits.length < length + CHECKSUM_DIGITS ? broken : damaged;
  if (!rules) return fault('newer');

  if (board === 0 || (board && rules === 'classic')) return damaged;

  const game = {
    player,
    ...marks,
    rules,
    board,
    slides,
    counts,
    ...(rounds > 0 && { roundScores }),
  };
  const ours = ruleSetOf(game).revision;
  const physics = revision === ours ? 'same' : revision < ours ? 'older' : 'newer';
  const possible = physics === 'same' ? endsIn(game) : couldBe(game);
  return possible ? { ok: true, ...game, score: scoreOf(game), physics } : damaged;
}
