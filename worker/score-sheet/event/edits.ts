// Every change that an organiser makes to how an event is arranged.
import { fault, type Fault } from '../../contract.ts';
import { memberOf, mergedClasses } from '../club/club.ts';
import { isPossible } from '../formats.ts';
import { valueIn } from '../tables.ts';
import { drawn, stoodIn, undrawn, type DrawCode, type StandIn } from './draw.ts';
import { MOST_ENTRANTS, type Plan, type Stage } from './plan.ts';
import { planWrites, type EventWrite } from './record.ts';
import { lastPlayed } from './rows.ts';
import { cleared, entriesOf } from './scores.ts';
import { readTyped, type TypedCode } from './typed.ts';
import type { ClubEvent, Entrant } from './types.ts';

export type Details = Pick<Entrant, 'class' | 'from' | 'until' | 'team' | 'pool' | 'retired'>;
export type Newcomer = Pick<Entrant, 'id' | 'name'> & Partial<Details>;

export type Arrangement =
  | { kind: 'plan'; plan: Plan }
  /** Each `id` is a member's, or the one that `newMemberId` gives. */
  | { kind: 'enter'; players: Newcomer[] }
  | { kind: 'amend'; entrants: ({ id: string } & Partial<Details>)[] }
  | { kind: 'withdraw'; id: string }
  | { kind: 'draw'; stages: Stage[] }
  | { kind: 'undraw'; keepsPlan: boolean }
  | ({ kind: 'standIn' } & StandIn);

export type ArrangementCode =
  | DrawCode
  | TypedCode
  | 'spanPlayed'
  | 'notInFormat'
  | 'stagePlayed'
  | 'tooManyEntrants';

type Outcome = EventWrite[] | Fault<ArrangementCode>;

/** No score may lose its cell. */
function whyNotStages({ rounds }: ClubEvent, stages: Stage[]): Fault<ArrangementCode> | undefined {
  for (const { stage: old, places, games: planned, rows } of rounds) {
    const [stage, played] = [stages.find(({ id }) => id === old.id), lastPlayed(rows)];
    if (played === 0) continue;
    if (!stage || (stage.meets === 'knockOut') !== places > 0) return fault('stagePlayed', old.id);
    const games = places === 2 ? stage.finalGames : stage.games;
    // A play-off would become a game of the match, or the other way round.
    if (places > 0 && games !== planned) return fault('knockOutBegun');
    if (places === 0 && games > 0 && games < played) return fault('gamesPlayed', played);
  }
  return undefined;
}

/** The totals that are there were of as many games as the organiser now says. Single games cannot become totals, nor the reverse. */
function respanned(event: ClubEvent, { span, format }: Plan): Outcome {
  const old = event.plan.span;
  if (span === old) return [];
  const entries = entriesOf(
    event,
    (entry) => entry.round === 'main' && entry.text !== '' && (entry.span ?? 1) === old,
  );
  if (entries.length > 0 && Math.min(span, old) === 1) return fault('spanPlayed', old);
  const unfit = entries
    .map(([, { text }]) => readTyped(text, format, span))
    .find((read) => 'code' in read);
  return unfit ?? entries.map(([id, entry]): EventWrite => ['entry', id, { ...entry, span }]);
}

function replanned(event: ClubEvent, plan: Plan): Outcome {
  const { plan: old, rounds, entrants } = event;

  for (const { rows } of rounds)
    for (const { entrant, games } of rows) {
      const unfit = [...games.values()].find((game) => !isPossible(game, plan.format));
      if (unfit) return fault('notInFormat', entrant.name, unfit.score, plan.format);
    }
  // A class whose place a new name has taken was renamed.
  const classOf = (name: string): string => {
    const successor = plan.classes[old.classes.indexOf(name)] ?? '';
    return plan.classes.includes(name) ? name : old.classes.includes(successor) ? '' : successor;
  };
  const isRedrawn = (stage: Stage): boolean =>
    plan.stages.find(({ id }) => id === stage.id)?.meets !== stage.meets;
  const totals = respanned(event, plan);
  if ('code' in totals) return totals;
  return (
    whyNotStages(event, plan.stages) ?? [
      ...totals,
      ...planWrites(plan),
      ...old.stages.filter(isRedrawn).map(({ id }): EventWrite => ['draw', id, null]),
      ...entrants
        .filter((each) => classOf(each.class) !== each.class)
        .map((each): EventWrite => ['class', each.id, classOf(each.class) || null]),
    ]
  );
}

const USUAL: Details = { class: '', from: 1, until: null, team: '', pool: 0, retired: null };

/** What is as usual is not stored. */
export function detailWrites(id: string, details: Partial<Details>): EventWrite[] {
  return (Object.keys(USUAL) as (keyof Details)[]).flatMap((field) => {
    const value = details[field];
    return value === undefined
      ? []
      : [[field, id, value === USUAL[field] ? null : value] as EventWrite];
  });
}

function amended(
  { club, entrants }: ClubEvent,
  id: string,
  details: Partial<Details>,
): EventWrite[] {
  // No class is said outright where a merger would give one.
  const isClassless =
    details.class === '' &&
    entrants.some((each) => each.id === id && mergedClasses(club).has(each.member));
  return [...detailWrites(id, details), ...(isClassless ? [['class', id, ''] as EventWrite] : [])];
}

export function entered({ record, club, entrants }: ClubEvent, players: Newcomer[]): Outcome {
  const members = new Set(entrants.map(({ member }) => member));
  const fresh = players.filter(({ id }) => members.size < members.add(memberOf(club, id)).size);
  if (fresh.length > 0 && members.size > MOST_ENTRANTS)
    return fault('tooManyEntrants', MOST_ENTRANTS);
  return fresh.flatMap(({ id, name, ...details }, at): EventWrite[] => [
    ['entrant', id, { name, order: record.entrant.size + at }],
    ...detailWrites(id, { ...USUAL, ...details }),
  ]);
}

function withdrawn(event: ClubEvent, id: string): EventWrite[] {
  const { record, club } = event;
  const isTheirs = (each: string): boolean => memberOf(club, each) === memberOf(club, id);
  return [
    ...[...record.entrant.keys()].filter(isTheirs).map((each): EventWrite => {
      const entrant = valueIn(record.entrant, each);
      return ['entrant', each, entrant && { ...entrant, isWithdrawn: true }];
    }),
    ...cleared(event, ({ player }) => isTheirs(player)),
  ];
}

export function arranged(event: ClubEvent, edit: Arrangement): Outcome {
  switch (edit.kind) {
    case 'plan':
      return replanned(event, edit.plan);
    case 'enter':
      return entered(event, edit.players);
    case 'amend':
      return edit.entrants.flatMap(({ id, ...details }) => amended(event, id, details));
    case 'withdraw':
      return withdrawn(event, edit.id);
    case 'draw':
      return (
        whyNotStages(event, [event.plan.stages[0], ...edit.stages]) ?? drawn(event, edit.stages)
      );
    case 'undraw':
      return undrawn(event, edit.keepsPlan);
    case 'standIn':
      return stoodIn(event, edit);
  }
}
