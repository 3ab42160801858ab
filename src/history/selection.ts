// Which games are listed, and which of them count in the figures.
import { rungOfWho } from '../results/computers.ts';
import { conditionsKey } from '../results/conditions.ts';
import { players } from '../results/device.ts';
import type { FinishedGame } from '../results/history.ts';

export type Rules = FinishedGame['rules'];

/** An empty string lets all through. */
export type Filter = Record<'player' | 'rules' | 'contest', string>;

/** As a filter: every guest, whatever the name. */
export const GUESTS = 'guests';

/** A computer goes by its rung, or else its level. Someone else who has a player's name is still someone else. */
export function whoPlayed({ who }: Pick<FinishedGame, 'who'>, known = players): string {
  if (who.kind === 'player') return `player:${known.idOf(who.id)}`;
  if (rungOfWho(who)) return `rung:${rungOfWho(who)}`;
  return `${who.kind}:${who.kind === 'computer' ? who.level : who.name}`;
}

export function select(
  games: FinishedGame[],
  { player, rules, contest }: Filter,
): { listed: FinishedGame[]; counted: FinishedGame[] } {
  const listed = games.filter(
    (game) =>
      (!rules || game.rules === rules) &&
      (!contest || conditionsKey(game.contest) === contest) &&
      (!player || (player === GUESTS ? game.who.kind === 'guest' : whoPlayed(game) === player)),
  );
  // A computer has figures only when it is the one that was asked for.
  return {
    listed,
    counted: player ? listed : listed.filter((game) => game.who.kind !== 'computer'),
  };
}
