// Who goes on from the main stage. A draw stays as it was made, whatever is corrected afterwards.
import { fault, type Fault } from '../../contract.ts';
import { memberOf } from '../club/club.ts';
import { valueIn } from '../tables.ts';
import type { Stage, StageId } from './plan.ts';
import type { Draw, EventWrite } from './record.ts';
import { lastPlayed } from './rows.ts';
import { cleared } from './scores.ts';
import { groupsOf, inGroup, standingsOf } from './standings.ts';
import type { ClubEvent, Entrant } from './types.ts';

export type DrawCode = 'noQualifiers' | 'knockOutBegun' | 'finalPlayed' | 'gamesPlayed' | 'gone';

type Groups = { class: string | null; entrants: Entrant[] }[];

/** For each later stage, the best first. All who tie for its last place are in, and none who have left. */
export function qualifiersOf({ plan, rounds: [main] }: ClubEvent, stages: Stage[]): Groups[] {
  const staying = main.rows.filter(({ entrant }) => entrant.until === null);
  const through = new Set<Entrant>();
  return stages.map(({ enters, size, byClass }) =>
    groupsOf(plan, byClass).flatMap((group) => {
      const standings = standingsOf(inGroup(staying, group), plan.ties);
      const last = enters === 'best' ? size || Math.ceil(standings.length / 2) : Infinity;
      const entrants = standings
        .filter(
          ({ place, entrant }) => place <= last && !(enters === 'rest' && through.has(entrant)),
        )
        .map(({ entrant }) => entrant);
      for (const entrant of entrants) through.add(entrant);
      // Whoever is the only one to miss the draw has nobody to play.
      return entrants.length > (enters === 'rest' ? 1 : 0) ? { class: group, entrants } : [];
    }),
  );
}

const rowsIn = ({ rounds }: ClubEvent, id: StageId): ClubEvent['rounds'][number]['rows'] =>
  rounds.filter(({ stage }) => stage.id === id).flatMap(({ rows }) => rows);

export const playedIn = (event: ClubEvent, id: StageId): Entrant[] =>
  rowsIn(event, id).flatMap(({ entrant, games }) => (games.size > 0 ? entrant : []));

/** Those who are drawn for a stage, or null if it has no draw yet. */
export function drawnFor(event: ClubEvent, id: StageId): Entrant[] | null {
  const seats = valueIn(event.record.draw, id)?.groups.flatMap((group) => group.seats);
  const members = new Set(seats?.map((seat) => memberOf(event.club, seat)));
  return seats ? event.entrants.filter(({ member }) => members.has(member)) : null;
}

/** Those whom the standings now put in the final, but who are not in it. */
export function passedOver(event: ClubEvent): Entrant[] {
  const [own, [groups = []]] = [
    drawnFor(event, 'final'),
    qualifiersOf(event, event.plan.stages.slice(1)),
  ];
  return groups.flatMap(({ entrants }) => entrants).filter((each) => own && !own.includes(each));
}

/** Whoever stays keeps their seat, and so their boards. A newcomer takes an empty one. */
function reseated(event: ClubEvent, seats: string[], entrants: Entrant[]): string[] {
  const left = new Map(entrants.map(({ member, id }) => [member, id]));
  const kept = seats.map((id) => (left.delete(memberOf(event.club, id)) ? id : ''));
  const newcomers = [...left.values()];
  return [...kept.map((id) => id || (newcomers.shift() ?? '')), ...newcomers];
}

function drawOf(event: ClubEvent, stage: Stage, groups: Groups): Draw | Fault<DrawCode> {
  const [old, played] = [valueIn(event.record.draw, stage.id), playedIn(event, stage.id)];
  const all = groups.flatMap(({ entrants }) => entrants);
  if (!old || played.length === 0) {
    const seated = groups.map(({ entrants, ...group }) => ({
      ...group,
      seats: entrants.map(({ id }) => id),
    }));
    const together = [{ class: null, seats: all.map(({ id }) => id) }];
    return { groups: stage.meets === 'knockOut' ? seated : together, size: all.length };
  }
  const was = event.plan.stages.find(({ id }) => id === stage.id);
  if ([was?.meets, stage.meets].includes('knockOut')) return fault('knockOutBegun');
  const seats = reseated(event, old.groups[0].seats, [...played, ...all]);
  return { ...old, groups: [{ class: null, seats }] };
}

/** `stages` are all that follow the main one. Whoever has played in one stays in it, and in no other. */
export function drawn(event: ClubEvent, stages: Stage[]): EventWrite[] | Fault<DrawCode> {
  const qualifiers = qualifiersOf(event, stages);
  if (!qualifiers.at(0)?.length) return fault('noQualifiers');
  const later = event.plan.stages.slice(1).map(({ id }) => id);
  const writes = later
    .filter((id) => !stages.some((stage) => stage.id === id))
    .flatMap((id): EventWrite[] => [
      ['stage', id, null],
      ['draw', id, null],
    ]);
  for (const [at, stage] of stages.entries()) {
    const busy = later.flatMap((id) => (id === stage.id ? [] : playedIn(event, id)));
    const groups = qualifiers[at].map((group) => ({
      ...group,
      entrants: group.entrants.filter((each) => !busy.includes(each)),
    }));
    const draw = drawOf(event, stage, groups);
    if ('code' in draw) return draw;
    writes.push(['stage', stage.id, stage], ['draw', stage.id, draw]);
  }
  const retired = event.entrants.map(({ id }): EventWrite => ['retired', id, null]);
  return [...writes, ...retired];
}

/** With their scores. `keepsPlan` leaves the stages to be drawn again. */
export function undrawn(event: ClubEvent, keepsPlan: boolean): EventWrite[] {
  const later = event.plan.stages.slice(1).map(({ id }) => id);
  return [
    ...later.map((id): EventWrite => ['draw', id, null]),
    ...(keepsPlan ? [] : later).map((id): EventWrite => ['stage', id, null]),
    ...cleared(event, ({ round }) => round !== 'main'),
  ];
}

export interface StandIn {
  stage: StageId;
  /** Entrants' ids. With only one of them, someone leaves or is added. */
  out?: string;
  by?: string;
}

/** The stand-in takes that very seat, so nobody else moves. One from another stage swaps with whoever leaves. */
export function stoodIn(
  event: ClubEvent,
  { stage: id, ...ids }: StandIn,
): EventWrite[] | Fault<DrawCode> {
  const [out, by] = [ids.out, ids.by].map((each) => event.entrants.find((one) => one.id === each));
  const own = drawnFor(event, id);
  if (!own || (ids.out && !(out && own.includes(out))) || (ids.by && !by))
    return fault('gone', (out ?? by)?.name ?? '?');
  if (by && own.includes(by)) return [];
  const later = event.plan.stages.slice(1);
  const busy = later
    .flatMap((each) => playedIn(event, each.id))
    .find((one) => one === out || one === by);
  if (busy) return fault('finalPlayed', busy.name);
  const writes: EventWrite[] = [];
  for (const stage of later) {
    const draw = valueIn(event.record.draw, stage.id);
    if (!draw) continue;
    const [from, to] = stage.id === id ? [out, by] : [by, by && out];
    const swap = (seat: string): string =>
      from && memberOf(event.club, seat) === from.member ? (to?.id ?? '') : seat;
    const groups = draw.groups.map((group) => ({ ...group, seats: group.seats.map(swap) }));
    if (stage.id === id && by && !out) {
      const group = groups.find((each) => each.class === by.class) ?? groups.at(0);
      const seats = reseated(event, group?.seats ?? [], [
        by,
        ...own.filter(({ member }) =>
          group?.seats.some((seat) => memberOf(event.club, seat) === member),
        ),
      ]);
      const isLonger = seats.length > (group?.seats.length ?? 0);
      // An empty seat gave someone a bye, who may have played on since.
      const rounds = event.rounds.filter((round) => round.stage === stage).slice(isLonger ? 0 : 1);
      if (stage.meets === 'knockOut' && rounds.some(({ rows }) => lastPlayed(rows) > 0))
        return fault('knockOutBegun');
      if (group) group.seats = seats;
      else groups.push({ class: null, seats });
    }
    writes.push(['draw', stage.id, { ...draw, groups }]);
  }
  return writes;
}
