// The plan that an event needs, to hold a file's games.
import { memberOf } from '../club/club.ts';
import { newStage, type Plan } from '../event/plan.ts';
import type { EventWrite } from '../event/record.ts';
import type { ClubEvent, Entrant } from '../event/types.ts';
import { valueIn } from '../tables.ts';
import type { FileEvent } from './file-events.ts';
import type { PlacedGame } from './placing.ts';

const lastIn = (games: PlacedGame[], id: string): number =>
  games.reduce((last, { round, number }) => (round === id ? Math.max(last, number) : last), 0);

/** What its games say of a new event whose file has no set-up. */
export function planFromGames({ plan, players }: FileEvent, games: PlacedGame[]): Plan {
  const [main] = plan.stages;
  const spans = new Set(games.filter(({ round }) => round === 'main').map((game) => game.games));
  // A day's loose games have no number, unless some are dropped.
  const planned = plan.name !== '' || main.dropped > 0 ? lastIn(games, 'main') : 0;
  const boards = players.flatMap((player) => player.boards).reduce((a, b) => Math.max(a, b), 0);
  return {
    ...plan,
    boards: planned && boards,
    span: (spans.size === 1 && [...spans][0]) || 1,
    stages: [{ ...main, games: planned }],
  };
}

/** More games and a final, where the event has too few. */
export function growthWrites(
  { plan, record, club }: ClubEvent,
  file: Plan,
  games: PlacedGame[],
  finalists: Entrant[],
): EventWrite[] {
  const [main] = plan.stages;
  const dropped = file.stages[0].dropped || main.dropped;
  const planned = main.games && Math.max(main.games, lastIn(games, 'main'));
  const writes: EventWrite[] = [];
  if (planned !== main.games || dropped !== main.dropped)
    writes.push(['stage', 'main', { ...main, games: planned, dropped }]);
  if (plan.format === 'classic' && games.some(({ format }) => format === 'federation'))
    writes.push(['format', '', 'federation']);

  const final =
    [...plan.stages, ...file.stages].find(({ id }) => id === 'final') ??
    newStage('final', { size: finalists.length });
  // A knock-out has no place for them, so their scores wait to be settled.
  if (finalists.length === 0 || final.meets === 'knockOut') return writes;
  const draw = valueIn(record.draw, 'final');
  const seats = draw?.groups.flatMap((group) => group.seats) ?? [];
  const seated = new Set(seats.map((id) => memberOf(club, id)));
  const more = finalists.filter(({ member }) => seated.size < seated.add(member).size);
  writes.push([
    'stage',
    'final',
    { ...final, games: Math.max(final.games, lastIn(games, 'final')) },
  ]);
  if (more.length === 0) return writes;
  const groups = [{ class: null, seats: [...seats, ...more.map(({ id }) => id)] }];
  return [...writes, ['draw', 'final', { groups, size: draw?.size ?? more.length }]];
}
