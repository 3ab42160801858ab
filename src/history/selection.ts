// Which games are listed, and which of them count in the figures.
import { playerKey } from '../../worker/players.ts';
import { conditionsKey } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';

export type Rules = FinishedGame['rules'];

/** An empty string lets all through. */
export interface Filter {
  player: string;
  rules: string;
  contest: string;
}

/** A computer goes by its level, so a person who takes its name is still someone else. */
export const whoPlayed = ({ player, computer }: FinishedGame): string =>
  computer === null ? `person:${playerKey(player)}` : `computer:${computer}`;

export function select(
  games: FinishedGame[],
  { player, rules, contest }: Filter,
): { listed: FinishedGame[]; counted: FinishedGame[] } {
  const listed = games.filter(
    (game) =>
      (!rules || game.rules === rules) &&
      (!contest || conditionsKey(game.contest) === contest) &&
      (!player || whoPlayed(game) === player),
  );
  // A computer has figures only when it is the one that was asked for.
  return { listed, counted: player ? listed : listed.filter((game) => game.computer === null) };
}
