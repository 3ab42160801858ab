// What a file would add to the events on this device.
import { playerKey } from '../../players.ts';
import type { Binder } from '../event/binder.ts';
import { isLoose, sharedCellKey, type ClubEvent, type Game } from '../event/event.ts';
import { corrected, newRows } from '../event/identity.ts';
import { withGames } from '../event/placing.ts';
import { withRota } from '../event/rota.ts';
import type { FileEvent } from './file-events.ts';

type Listed = Pick<Game, 'player' | 'score' | 'counts' | 'format'> & { date: string };

export interface Intake {
  /** The key of the last event that the file has. */
  key: string;
  added: Listed[];
  /** Cells in which the file has another score than the device. */
  replaced: (Listed & { was: number })[];
  known: number;
  /** Players who are new to an event. */
  entered: number;
}

const differs = (own: Game, other: Game): boolean =>
  own.score !== other.score ||
  Boolean(own.counts && other.counts && `${own.counts}` !== `${other.counts}`);

const listed = ({ player, score, counts, format }: Game, { plan }: ClubEvent): Listed => ({
  player,
  score,
  counts,
  format,
  date: plan.date,
});

function joined(
  own: ClubEvent,
  { event, isNumbered, isGrid }: FileEvent,
  now: number,
  intake: Intake,
): ClubEvent {
  // One cell is one game, in a planned event or a grid from a file. Other games are known by what they say.
  const isTyped = own.games.some(({ changed, origin }) => changed && !origin);
  const byCell = isLoose(own.plan) ? isGrid && !isTyped : isNumbered;
  const [ours, theirs] = [
    new Set(own.games.map(sharedCellKey)),
    new Map(event.games.map((game) => [sharedCellKey(game), game])),
  ];
  const added = byCell
    ? event.games.filter((game) => !ours.has(sharedCellKey(game)))
    : newRows(own.games, event.games);
  const before = intake.replaced.length;
  const correction = (game: Game): Partial<Game> | false => {
    const other = byCell && theirs.get(sharedCellKey(game));
    if (!other || !differs(game, other)) return false;
    intake.replaced.push({ ...listed(other, event), was: game.score });
    return { score: other.score, counts: other.counts, format: other.format };
  };
  const games = corrected(own.games, correction, now);
  for (const game of added) intake.added.push(listed(game, event));
  const replaced = intake.replaced.length - before;
  intake.known += event.games.length - added.length - replaced;

  const names = new Set(own.entrants.map(({ name }) => playerKey(name)));
  const newcomers = event.entrants.filter(({ name }) => !names.has(playerKey(name)));
  intake.entered += newcomers.length;
  if (added.length + replaced + newcomers.length === 0) return own;
  const next = {
    ...own,
    plan: { ...own.plan, final: own.plan.final ?? event.plan.final },
    entrants: [...own.entrants, ...newcomers],
    games,
  };
  return withRota(
    withGames(next, byCell ? added : added.map((game) => ({ ...game, number: undefined }))),
  );
}

export function takeIn(binder: Binder, events: FileEvent[], now: number): Intake {
  const intake: Intake = { key: '', added: [], replaced: [], known: 0, entered: 0 };
  for (const brought of events) {
    const { event } = brought;
    const key = binder.find(event.plan);
    intake.key = key ?? binder.add(event);
    if (key) {
      const next = joined(binder.get(key), brought, now, intake);
      if (next !== binder.get(key)) binder.set(key, next);
    } else {
      for (const game of event.games) intake.added.push(listed(game, event));
      intake.entered += event.entrants.length;
    }
  }
  return intake;
}
