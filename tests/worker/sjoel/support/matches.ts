// Matches, played through the reducer with the real rules.
import { start, trial } from '../../../../worker/sjoel/rules.ts';
import { afterSlide, begin, boardIn, onward } from '../../../../worker/sjoel/match/match.ts';

export const guest = (name) => ({ who: { kind: 'guest', name }, aid: null });
export const computer = (level) => ({ who: { kind: 'computer', level, name: 'C' }, aid: null });
export const player = (id) => ({ who: { kind: 'player', id, name: id }, aid: null });

export const matchOf = (seats, terms) =>
  begin({
    mode: { kind: 'match' },
    rules: 'quick',
    board: null,
    tours: false,
    turnAbout: null,
    games: 1,
    realHand: false,
    seed: 1,
    seats,
    ...terms,
  });

export const stateOf = (match, seat) =>
  match.playing[seat].state ?? start({ rules: match.rules, board: boardIn(match, match.leg) });

/** `choose` is given the state and the seat. */
export function slid(before, choose) {
  const match = onward(before);
  const state = stateOf(match, match.turn);
  const slide = choose(state, match.turn);
  return afterSlide(match, slide, trial(state, slide));
}

/** What a save of it holds, with that seat's board on the screen. */
export const saveOf = (match, seat = match.turn ?? 0) => ({
  game: 'sjoelbak',
  version: 4,
  rulesRevision: 1,
  options: { match, shown: { seat, trying: false } },
  state: stateOf(match, seat),
  moves: match.playing[seat].moves,
  savedAt: 0,
});
