// Makes sense of an event's record. A score that finds no cell is never dropped: it is a clash.
import { playerKey } from '../../players.ts';
import { memberOf, mergedClasses, nameOfMember, type Club } from '../club/club.ts';
import { valueIn } from '../tables.ts';
import { cellsOf, type Cells } from './cells.ts';
import { clashesOf } from './clashes.ts';
import { knockOutOf, type Bracket } from './knock-out.ts';
import { numbersFrom, plainPlan, PLAN_FIELDS, STAGE_IDS, type Plan, type Stage } from './plan.ts';
import type { Draw, EventRecord } from './record.ts';
import { isMade, isRemoved } from './removal.ts';
import { lastPlayed, rowOf } from './rows.ts';
import type { ClubEvent, Entrant, Round, Row } from './types.ts';

/** Null if the event was never made, or that was undone. */
export function planOf(record: EventRecord): Plan | null {
  const date = valueIn(record.date);
  if (date === null || !isMade(record)) return null;
  const usual = plainPlan(date);
  const fields = (Object.keys(PLAN_FIELDS) as (keyof typeof PLAN_FIELDS)[]).map((field) => [
    field,
    valueIn<unknown>(record[field]) ?? usual[field],
  ]);
  const stages = STAGE_IDS.flatMap((id, at) => {
    const stage = valueIn(record.stage, id);
    return stage?.id === id ? stage : (usual.stages[at] ?? []);
  });
  return { ...(Object.fromEntries(fields) as Plan), stages };
}

/** One device can give someone the name that a newcomer has on another. */
function toldApart(entrants: Entrant[]): Entrant[] {
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    let { name } = entrant;
    for (let nth = 2; taken.size === taken.add(playerKey(name)).size; nth++)
      name = `${entrant.name} (${nth})`;
    return { ...entrant, name };
  });
}

/** Two who have been merged are one entrant. */
function entrantsOf(record: EventRecord, club: Club, { classes }: Plan): Entrant[] {
  const merged = mergedClasses(club);
  const entered = [...record.entrant]
    .flatMap(([id, [, entrant]]) => (entrant && !entrant.isWithdrawn ? { id, ...entrant } : []))
    .toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
  const entrants = new Map<string, Entrant>();
  for (const { id, name } of entered) {
    const member = memberOf(club, id);
    if (entrants.has(member) && id !== member) continue;
    entrants.set(member, {
      id,
      member,
      name: nameOfMember(club, member) ?? name,
      class: valueIn(record.class, id) ?? classes.find((each) => each === merged.get(member)) ?? '',
      from: valueIn(record.from, id) ?? 1,
      until: valueIn(record.until, id),
      team: valueIn(record.team, id) ?? '',
      pool: valueIn(record.pool, id) ?? 0,
      retired: valueIn(record.retired, id),
    });
  }
  return toldApart([...entrants.values()]);
}

type Seat = Pick<Row, 'entrant' | 'boards' | 'pool'>;

function roundOf(stage: Stage, seats: Seat[], span: number, cells: Cells): Round {
  const { id, games } = stage;
  const all = seats.map(({ entrant }) => ({ games: cells(id, entrant) }));
  const length = games || lastPlayed(all) + 1;
  const rows = seats.map(({ entrant, ...seat }, at) =>
    rowOf(entrant, all[at].games, stage, { ...seat, length }),
  );
  return { id, stage, places: 0, games, length, span, rows, matches: [], byes: [] };
}

/** They keep to as few boards as they need, and move up one after each game. */
function drawnSeats(stage: Stage, brackets: Bracket[], draw: Draw, boards: number): Seat[] {
  const pools = stage.meets === 'pools' ? Math.ceil(draw.size / stage.poolSize) : 0;
  const used = Math.min(boards, pools || draw.size);
  return brackets
    .flatMap(({ seats }) => seats)
    .flatMap((entrant, at) => {
      const start = pools ? at % pools : at;
      const rota = numbersFrom(start, used && stage.games).map(
        (turn, game) => draw.rota?.[stage.id]?.[at]?.[game] || (turn % used) + 1,
      );
      return entrant ? { entrant, boards: rota, pool: pools && start + 1 } : [];
    });
}

function roundsOf(record: EventRecord, club: Club, plan: Plan, entrants: Entrant[]): Round[] {
  const cells = cellsOf(record, club, plan.format);
  const [main, ...later] = plan.stages;
  const everyone = entrants.map((entrant) => ({
    entrant,
    boards: (plan.boards > 0 && valueIn(record.rota, entrant.id)) || [],
    pool: main.meets === 'pools' ? entrant.pool : 0,
  }));
  // Knock-outs are played side by side, so the next begins at the board where one ends.
  const matches = new Map<number, number>();
  function nextBoard(places: number): number {
    const before = matches.get(places) ?? 0;
    matches.set(places, before + 1);
    return plan.boards && (before % plan.boards) + 1;
  }
  const drawn = later.flatMap((stage) => {
    const draw = valueIn(record.draw, stage.id);
    if (!draw) return [];
    const unseated = new Map(entrants.map((entrant) => [entrant.member, entrant]));
    const seat = (id: string): Entrant | null => {
      const entrant = unseated.get(memberOf(club, id));
      return entrant && unseated.delete(entrant.member) ? entrant : null;
    };
    const brackets = draw.groups.map((group) => ({ ...group, seats: group.seats.map(seat) }));
    if (stage.meets !== 'knockOut')
      return roundOf(stage, drawnSeats(stage, brackets, draw, plan.boards), 1, cells);
    const seats = brackets.flatMap((bracket) => bracket.seats);
    const noted = (round: string, entrant: Entrant): number[] =>
      draw.rota?.[round]?.[seats.indexOf(entrant)] ?? [];
    return knockOutOf(stage, brackets, cells, nextBoard, noted);
  });
  return [roundOf(main, everyone, plan.span, cells), ...drawn];
}

export function readEvent(record: EventRecord, club: Club): ClubEvent | null {
  const planned = planOf(record);
  if (!planned) return null;
  const entrants = entrantsOf(record, club, planned);
  const classes = new Set([...planned.classes, ...entrants.map((each) => each.class)]);
  const plan = { ...planned, classes: [...classes].filter(Boolean) };
  const rounds = roundsOf(record, club, plan, entrants);
  const event = { record, club, plan, isRemoved: isRemoved(record), entrants, rounds };
  return { ...event, clashes: clashesOf(event) };
}
