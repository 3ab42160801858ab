// How far an event is.
import { numbersFrom } from './plan.ts';
import { gamesIn, isDue, lastPlayed } from './rows.ts';
import type { ClubEvent, Round } from './types.ts';

/** How many of a round's cells still wait for a score. */
export const openIn = (round: Round): number =>
  round.games === 0
    ? 0
    : round.rows.reduce(
        (open, row) =>
          open +
          numbersFrom(1, row.length).filter(
            (each) => !row.games.has(each) && isDue(round, row, each),
          ).length,
        0,
      );

/** Where a late arrival starts: at the first game in which nobody has a score yet. */
export const nextGame = ({ rounds: [main] }: ClubEvent): number =>
  main.games === 0 ? 1 : Math.min(lastPlayed(main.rows) + 1, main.games);

/** Every stage has been drawn, and every game played. */
export const isFinished = ({ plan, record, rounds }: ClubEvent): boolean =>
  lastPlayed(rounds[0].rows) > 0 &&
  plan.stages.every(({ id }) => id === 'main' || record.draw.get(id)?.[1]) &&
  rounds.every((round) =>
    round.places > 0 ? round.matches.every(({ winner }) => winner) : openIn(round) === 0,
  );

export const gamesPlayed = ({ rounds }: ClubEvent): number =>
  rounds.reduce(
    (sum, { rows }) => rows.reduce((all, { games }) => all + gamesIn(games.values()), sum),
    0,
  );

/** Whether the results may still change. */
export const isProvisional = (event: ClubEvent): boolean =>
  !isFinished(event) || event.clashes.length > 0;
