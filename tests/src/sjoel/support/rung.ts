// Matches on the ladder, played as the earlier release played them: one seat after the other.
import { opponentsSlide } from '../../../../worker/sjoel/computer/ladder.ts';
import { afterSlide, begin, boardIn, onward } from '../../../../worker/sjoel/match/match.ts';
import { start, trial } from '../../../../worker/sjoel/rules.ts';

export const rungMatch = (rung, seed, name = 'Kitchen table') =>
  begin({
    mode: { kind: 'ladder', rung },
    seats: [
      { who: { kind: 'player', id: '', name: '' }, aid: null },
      { who: { kind: 'computer', level: 1, name }, aid: null },
    ],
    rules: 'federation',
    board: 2 * rung - 1,
    tours: true,
    turnAbout: null,
    games: 2,
    realHand: true,
    seed,
  });

export const stateOf = (match, seat) =>
  match.playing[seat].state ?? start({ rules: match.rules, board: boardIn(match, match.leg) });

/** One slide on. The challenger plays as the opponent of rung `skill` does. */
export function slidOn(before, skill) {
  const match = onward(before);
  const { turn, mode, seed, leg } = match;
  const state = stateOf(match, turn);
  const move = opponentsSlide(state, turn === 0 ? skill : mode.rung, seed + 2 * leg + turn);
  return afterSlide(match, move, trial(state, move));
}

export function playedUntil(from, skill, holds) {
  let match = from;
  while (!holds(match)) match = slidOn(match, skill);
  return match;
}
