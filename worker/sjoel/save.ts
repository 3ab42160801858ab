import * as v from 'valibot';
import { fault, type Fault, type SaveCode, type SavedGame } from '../contract.ts';
import { readShape } from '../shape.ts';
import { FormerOptions, scoresBefore, withAids } from './former-saves.ts';
import { boardIn, counts, passed, UNPLAYED, type Match, type SeatGame } from './match/match.ts';
import { arePossible, BoardNumber, Count, Marks, Scores } from './match/terms.ts';
import { readSlide, type Slide } from './release.ts';
import { MOST_TRIALS, SCORED } from './rule-sets.ts';
import { start, trial } from './rules.ts';
import { MOST_SLIDES } from './scorecard.ts';
import type { State } from './state.ts';
import type { Sjoel } from './types.ts';
import { whyImpossible } from './validate.ts';

export const SAVE_VERSION = 4;

export const DROPPED_VERSIONS: Record<number, SaveCode> = {
  1: 'openBar',
};

type Restored = ({ ok: true } & SavedGame<Sjoel>) | Fault<SaveCode>;

const finite = v.pipe(v.number(), v.finite());
const flag = v.optional(v.boolean(), false);

const slides = (most: number): v.GenericSchema<Slide[]> =>
  v.pipe(
    v.array(
      v.pipe(
        v.object({ lane: finite, angle: finite, power: finite }),
        v.check((move) => readSlide(move).ok),
      ),
    ),
    v.maxLength(most),
  );

const SavedState = v.object({
  rules: v.optional(v.picklist(SCORED), 'classic'),
  board: v.optional(BoardNumber),
  aside: v.optional(Count, 0),
  bonus: v.optional(Count, 0),
  round: Count,
  hand: Count,
  discs: v.array(v.object({ x: finite, y: finite })),
  counts: v.array(Count),
  score: Count,
  roundScores: v.optional(v.array(Count)),
  over: v.boolean(),
});

const Slides = { moves: slides(MOST_SLIDES), trials: slides(MOST_TRIALS) };

const SavedMatch = v.object({
  ...Scores.entries,
  leg: Count,
  playing: v.array(v.object({ ...Marks.entries, ...Slides, state: v.nullable(SavedState) })),
  turn: v.nullable(Count),
});

const Saved = v.object({
  options: v.object({
    match: SavedMatch,
    shown: v.object({ seat: Count, trying: v.boolean() }),
  }),
  state: SavedState,
  moves: Slides.moves,
});

const FormerSaved = v.object({
  options: v.object({
    ...FormerOptions.entries,
    trials: v.optional(Slides.trials, []),
    trying: flag,
    rotation: v.nullish(
      v.object({
        seat: Count,
        boards: v.array(
          v.nullable(v.object({ ...Marks.entries, ...Slides, score: Count, over: flag })),
        ),
        turnOver: flag,
      }),
      null,
    ),
  }),
  state: SavedState,
  moves: Slides.moves,
});

/** Whether the turn and the results are those that its boards give. */
function isConsistent(match: Match): boolean {
  const { seats, playing, results, leg, turn, turnAbout, games } = match;
  const done = turn === null ? seats.length : turnAbout ? 0 : turn;
  const isDue = turn === null || (turn < playing.length && !playing[turn].state?.over);
  const agrees = ({ state }: SeatGame, seat: number): boolean =>
    !state ||
    !counts(match, seat) ||
    (state.over && state.score === results[leg * seats.length + seat].score);
  return (
    playing.length === seats.length &&
    leg < games &&
    results.length === leg * seats.length + done &&
    isDue &&
    playing.every(agrees)
  );
}

function checked(saved: SavedGame<Sjoel>): Restored {
  const { match, shown } = saved.options;
  if (!arePossible(match)) return fault('badField', 'options');
  for (const state of [saved.state, ...match.playing.flatMap((game) => game.state ?? [])]) {
    const agree =
      state.rules === match.rules && (state.board ?? null) === boardIn(match, match.leg);
    const impossible = agree ? whyImpossible(state) : fault('twoRuleSets');
    if (impossible) return impossible;
  }
  const onScreen = match.playing.at(shown.seat);
  const isShown =
    onScreen?.moves.length === saved.moves.length &&
    saved.state.over === Boolean(onScreen.state?.over);
  return isConsistent(match) && isShown ? { ok: true, ...saved } : fault('badField', 'options');
}

/** The boards that waited were lists of slides. */
function restoreFormer(save: object, version: number): Restored {
  const read = readShape(FormerSaved, save);
  if (!read.ok) return read;
  const { state, moves } = read.value;
  const options = version === 2 ? withAids(read.value.options) : read.value.options;
  const { seats, scores, rotation, trials, contest, coached, trying } = options;
  if (options.board && options.rules === 'classic') return fault('badField', 'options');
  const seat = rotation?.seat ?? scores.length % seats.length;
  const playing = seats.map((): SeatGame => UNPLAYED);
  const isSound = !rotation || (options.turnAbout && rotation.boards.length === seats.length);
  if (!isSound || rotation?.boards[seat] !== (rotation ? null : undefined))
    return fault('badField', 'rotation');
  for (const [at, waiting] of rotation?.boards.entries() ?? []) {
    if (!waiting) continue;
    const { score, over, ...game } = waiting;
    let reached: State | null = start(options);
    for (const move of game.moves) reached &&= trial(reached, move);
    if (reached?.score !== score || reached.over !== over) return fault('badField', 'rotation');
    playing[at] = { ...game, state: reached };
  }
  playing[seat] = { moves, state, trials, contest, coached };
  const leg = Math.floor(scores.length / seats.length);
  const during = { ...scoresBefore(options), leg, playing, turn: seat };
  const match = state.over || rotation?.turnOver ? passed(during, seat) : during;
  return checked({ options: { match, shown: { seat, trying } }, state, moves });
}

export function restore(save: { version: number }): Restored {
  if (save.version < SAVE_VERSION) return restoreFormer(save, save.version);
  const read = readShape(Saved, save);
  return read.ok ? checked(read.value) : read;
}
