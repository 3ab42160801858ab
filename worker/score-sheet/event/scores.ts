// The writes by which a score gets onto the sheet, or off it.
import { fault, type Fault } from '../../contract.ts';
import { memberOf } from '../club/club.ts';
import { idOf } from '../id.ts';
import { valueIn } from '../tables.ts';
import { cellAt, entrantIdOf, judged, ownerOf, type Attempt, type Verdict } from './clashes.ts';
import { isStruckOut, type Entry, type EventWrite } from './record.ts';
import { isSameTarget, nameOfTarget, type Submission, type Target } from './submission.ts';
import { readTyped, typedOf } from './typed.ts';
import type { ClashCode, ClubEvent } from './types.ts';

/** Past this many, a phone's scores wait on the phone. */
export const MOST_CLASHES = 100;

export type PhoneSubmission = Submission & { phone: string; board: number };

export const voided = (id: string, entry: Entry): EventWrite => [
  'entry',
  id,
  { ...entry, held: undefined, isVoid: true },
];

/** The entries that are on the sheet or wait for it, of those that `isWanted` takes. */
export function entriesOf(
  { record, club }: ClubEvent,
  isWanted: (entry: Entry, id: string) => boolean,
): [id: string, entry: Entry][] {
  const found: [string, Entry][] = [];
  for (const [id, [, entry]] of record.entry)
    if (entry && !isStruckOut(club, entry) && isWanted(entry, id)) found.push([id, entry]);
  return found;
}

/** Another device's score must not take a cleared cell unasked. If it was dropped there, it stays so. */
const keptOut = (id: string, entry: Entry, name: string): EventWrite[] =>
  entry.held
    ? []
    : [['entry', id, { ...entry, held: { source: 'backup', name, was: null } }, 'default']];

/** As `keptOut`, it does not undo another device's dropping of it. */
const yielded = (id: string, entry: Entry, yieldsTo: string): EventWrite => [
  'entry',
  id,
  { ...entry, held: undefined, yieldsTo },
  'default',
];

/** Clears the cells whose entries `isWanted` takes. Their clashes stay, and can be given to another. */
export function cleared(event: ClubEvent, isWanted: (entry: Entry) => boolean): EventWrite[] {
  const clashes = new Map(event.clashes.map(({ id, cell }) => [id, cell.player]));
  return entriesOf(event, isWanted).flatMap(([id, entry]) => {
    const name = clashes.get(id);
    return name === undefined ? [voided(id, entry)] : keptOut(id, entry, name);
  });
}

/** Null for none, and undefined for what is no score. */
function scoreIn({ plan }: ClubEvent, { text, span }: Entry): number | null | undefined {
  const result = text === '' ? null : readTyped(text, plan.format, span);
  return result && ('score' in result ? result.score : undefined);
}

function entriesAt(event: ClubEvent, cell: Target): [string, Entry][] {
  const member = memberOf(event.club, entrantIdOf(event, cell));
  return entriesOf(
    event,
    ({ round, number, player }) =>
      number === cell.number && round === cell.round && memberOf(event.club, player) === member,
  );
}

function placed(
  event: ClubEvent,
  id: string,
  cell: Target,
  { round, row, game, result }: NonNullable<Verdict['place']>,
  // Whom it was typed for, who after a merger need not be the row's.
  owner = ownerOf(event, game) ?? entrantIdOf(event, cell),
): EventWrite[] {
  const entry: Entry = {
    round: round.id,
    number: cell.number,
    player: owner,
    text: result ? typedOf(result) : '',
    ...(result?.games && { span: result.games }),
  };
  const own: EventWrite = result ? ['entry', id, entry] : voided(id, entry);
  // One that agrees is written beside the first, so that no Undo of one takes both away.
  if (result?.score === game?.score && result?.games === game?.games) return [own];
  const others = entriesAt(event, cell).flatMap(([each, other]) =>
    scoreIn(event, other) === (game?.score ?? null)
      ? [voided(each, other)]
      : keptOut(each, other, row.entrant.name),
  );
  return [...others, own];
}

function heldBack(
  event: ClubEvent,
  { id, cell, text, was }: Submission,
  from: Pick<NonNullable<Entry['held']>, 'source' | 'phone' | 'board'>,
): EventWrite {
  const found = cellAt(event, cell);
  const usual = cell.round === 'main' ? event.plan.span : 1;
  const span = ('game' in found && found.game?.games) || usual;
  const entry = { round: cell.round, number: cell.number, player: entrantIdOf(event, cell) };
  const held = { ...from, name: cell.player, was };
  return ['entry', id, { ...entry, text: text.trim(), ...(span > 1 && { span }), held }];
}

/** What was typed over a score that the sheet no longer has is kept as a clash. */
export function typedIn(
  event: ClubEvent,
  typed: Attempt,
  now: number,
): EventWrite[] | Fault<ClashCode> {
  const { cell, text, was } = typed;
  const id = idOf(`${now} ${event.record.entry.size} ${nameOfTarget(cell)} ${text}`);
  const { place, why } = judged(event, typed);
  if (place && !why) return placed(event, id, cell, place);
  return was === undefined
    ? (why as Fault<ClashCode>)
    : [heldBack(event, { id, cell, text, was }, { source: 'desk' })];
}

export const hasReceived = ({ record }: ClubEvent, id: string): boolean => record.entry.has(id);

/** Takes a submission once, however often it comes, while there is room for a clash. */
export function submitted(event: ClubEvent, submission: PhoneSubmission): EventWrite[] {
  const { id, cell, was, phone, board } = submission;
  if (hasReceived(event, id) || event.clashes.length >= MOST_CLASHES) return [];
  // A phone that types over its own clash has withdrawn it.
  const withdrawn = entriesAt(event, cell)
    .filter(([, entry]) => entry.held?.source === 'phone' && scoreIn(event, entry) === was)
    .map(([each, entry]) => voided(each, entry));
  const { place, why } = judged(event, { ...submission, isByPhone: true });
  return place && !why
    ? [...withdrawn, ...placed(event, id, cell, place)]
    : [...withdrawn, heldBack(event, submission, { source: 'phone', phone, board })];
}

export interface Settlement {
  id: string;
  /** Where its score goes, and what the organiser saw there. Without it, the score is dropped. */
  into?: { cell: Target; was: number | null };
}

export function settled(
  event: ClubEvent,
  { id, into }: Settlement,
): EventWrite[] | Fault<ClashCode | 'settled'> {
  const entry = valueIn(event.record.entry, id);
  const clash = event.clashes.find((each) => each.id === id);
  if (!entry || !clash) return fault('settled');
  const rival = clash.merged.at(1)?.id;
  if (!into) return [rival ? yielded(id, entry, rival) : voided(id, entry)];
  const { place, why } = judged(event, { ...into, text: entry.text, span: entry.span ?? 1 });
  if (!place || why) return why as Fault<ClashCode>;
  // Under an id of its own, or another device that dropped it would leave the cell with neither score.
  const copy = idOf(`${id} ${nameOfTarget(into.cell)}`);
  const stays = isSameTarget(into.cell, clash.cell);
  if (rival && stays)
    return [
      ...entriesOf(event, (_, each) => place.game?.entries.includes(each) ?? false).map(
        ([each, other]) =>
          other.player === entry.player ? voided(each, other) : yielded(each, other, entry.player),
      ),
      ['entry', copy, { ...entry, held: undefined, yieldsTo: undefined }],
      voided(id, entry),
    ];
  // It is still theirs if a merger is undone.
  return [
    ...placed(event, copy, into.cell, place, stays ? entry.player : undefined),
    voided(id, entry),
  ];
}
