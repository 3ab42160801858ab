import { grouped } from '../../worker/grouped.ts';
import { SCORED } from '../../worker/sjoel/rule-sets.ts';
import { VALUES } from '../../worker/sjoel/board.ts';
import type { Conditions } from '../../worker/sjoel/conditions.ts';
import { conditionsKey, ALL_CONDITIONS } from '../results/conditions.ts';
import type { FinishedGame } from '../results/history.ts';
import type { Rules } from './selection.ts';

export interface Summary {
  rules: Rules;
  /** Match boards are harder, so their games stand apart from those on Classic's. */
  onMatchBoards: boolean;
  contest: Conditions | null;
  games: number;
  average: number;
  /** Null while no game could set a record. */
  best: FinishedGame | null;
}

export interface Gate {
  value: number;
  tries: number;
  hits: number;
  /** Null for a gate that nobody aimed at. */
  rate: number | null;
}

export const meanOf = (games: FinishedGame[], key: 'score' | 'playedAt'): number =>
  games.reduce((sum, game) => sum + game[key], 0) / games.length;

/** A record stays with whoever set it first. Unless it `isOpen`, that is a player. */
function bestOf(games: FinishedGame[], isOpen: boolean): FinishedGame | null {
  let best: FinishedGame | null = null;
  for (const game of games) {
    const mayHold = !game.coached && (isOpen || game.who.kind === 'player');
    if (mayHold && (!best || game.score > best.score)) best = game;
  }
  return best;
}

/** One for each rule set, kind of board and contest that was played. `games` are oldest first. */
export function summariesOf(games: FinishedGame[]): Summary[] {
  const kinds = grouped(
    games,
    ({ rules, board, contest }) => `${rules} ${board !== undefined} ${conditionsKey(contest)}`,
  );
  // Whoever looks at guests or computers alone wants their best.
  const isOpen = games.every(({ who }) => who.kind !== 'player');
  return SCORED.flatMap((rules) =>
    [false, true].flatMap((onMatchBoards) =>
      [...ALL_CONDITIONS, null].flatMap((contest) => {
        const own = kinds.get(`${rules} ${onMatchBoards} ${conditionsKey(contest)}`);
        if (!own) return [];
        const [average, best] = [meanOf(own, 'score'), bestOf(own, isOpen)];
        return { rules, onMatchBoards, contest, games: own.length, average, best };
      }),
    ),
  );
}

/** For each rule set that was played: first the way of playing that has its best score, and then the others. */
export const byRuleSet = (summaries: Summary[]): Summary[][] =>
  [...grouped(summaries, ({ rules }) => rules).values()].map((ways) =>
    ways.toSorted((a, b) => (b.best?.score ?? -1) - (a.best?.score ?? -1)),
  );

/** From the left. */
export function gatesOf(games: FinishedGame[]): Gate[] {
  return VALUES.map((value, gate) => {
    const tries = games.reduce((sum, game) => sum + game.tries[gate], 0);
    const hits = games.reduce((sum, game) => sum + game.hits[gate], 0);
    return { value, tries, hits, rate: tries > 0 ? hits / tries : null };
  });
}
