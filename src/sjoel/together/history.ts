// A room's matches in the history.
import { counts, type Match } from '../../../worker/sjoel/match/match.ts';
import { isHere, type Who } from '../../../worker/who.ts';
import { gameId, games, matches } from '../../results/history.ts';
import type { Store } from '../../shell/storage/store.ts';
import type { LogStep } from '../../together/log.ts';
import type { RoomSeat } from '../../together/messages.ts';
import type { History } from '../../together/results.ts';
import type { Progress } from './rulebook.ts';

/** A game is theirs who had the seat when its last disc was slid, though it may count only later. */
function finisher(step: LogStep<Progress>, seat: number): RoomSeat {
  const isOver = ({ progress }: LogStep<Progress>): boolean =>
    progress.match.playing[seat].state?.over === true;
  let at = step;
  while (at.before && isOver(at) && isOver(at.before)) at = at.before;
  return at.seats[seat];
}

export const seated = (match: Match, all: Who[]): Match => ({
  ...match,
  seats: all.map((who) => ({ who, aid: null })),
});

/** The match at that step, with whoever played each game. */
export const asPlayed = (step: LogStep<Progress>, who: (seat: RoomSeat) => Who): Match =>
  seated(
    step.progress.match,
    step.seats.map((_, seat) => who(finisher(step, seat))),
  );

export const sjoelHistory = (
  store: Store,
  file: (match: Match) => ReturnType<History<Progress>['keep']>,
  fileApart: (match: Match, seat: number) => Promise<unknown>,
): History<Progress> => ({
  isEnd: ({ progress: { match, last } }) => counts(match, last),
  isFinish: ({ deed, seats, progress: { match, last } }, who) =>
    deed.kind === 'move' && match.playing[last].state?.over === true && isHere(who(seats[last])),
  keep: (end, who) => file(asPlayed(end, who)),
  setApart(end, who) {
    const {
      before,
      progress: { match, last },
    } = end;
    if (!counts(match, last)) return fileApart(asPlayed(end, who), last);
    const from = before?.progress.match.results.length ?? 0;
    const { seed, results } = match;
    const ids = results.map(({ score }, at) => gameId(seed, at, score)).slice(from);
    return store.insist([
      ...ids.map((id) => games.update(id, (own) => own && { ...own, isApart: true })),
      matches.update(String(seed), (own) => own && { ...own, results: own.results.slice(0, from) }),
    ]);
  },
});
