// Joins a file's events to those on this device.
import { fault } from '../../contract.ts';
import type { Tell } from '../../progress.ts';
import { reseat } from '../changes.ts';
import { memberOf, pairId, type ClubWrite } from '../club/club.ts';
import { LONGEST_NAME } from '../club/names.ts';
import { arranged, entered } from '../event/edits.ts';
import { MOST_ENTRANTS, MOST_PLANNED, numbersFrom } from '../event/plan.ts';
import { planWrites, type EventWrite } from '../event/record.ts';
import { MADE } from '../event/removal.ts';
import { gamesIn } from '../event/rows.ts';
import { cleared } from '../event/scores.ts';
import type { ClubEvent, Entrant } from '../event/types.ts';
import { CLUB } from '../kept.ts';
import type { Sheet } from '../sheet.ts';
import { byHand } from './by-hand.ts';
import type { Carried } from './carried.ts';
import type { FileEvent, FilePlayer } from './file-events.ts';
import { growthWrites, planFromGames } from './growth.ts';
import { noIntake, noteChanges, type Intake } from './intake.ts';
import { keyFor, mergeEvent, mergeNames } from './merging.ts';
import type { People, Person } from './people.ts';
import { afterKnown, entryWrites, gamesOf, hasTyped, inCells } from './placing.ts';
import type { PlacedGame } from './placing.ts';
import { excerpt, type SheetFault } from './reasons.ts';

interface Job {
  sheet: Sheet;
  people: People;
  intake: Intake;
}

const isTooLong = (name: string): boolean =>
  name.length > LONGEST_NAME && [...name.normalize()].length > LONGEST_NAME;

function whyNotNames(
  { plan, players, carried }: FileEvent,
  known: Map<FilePlayer, Entrant>,
): SheetFault | undefined {
  if (players.length - known.size > MOST_ENTRANTS) return fault('tooManyPlayers', MOST_ENTRANTS);
  for (const player of players) {
    const names = [
      known.has(player) ? '' : player.name,
      player.class,
      carried.length > 0 ? '' : plan.name,
    ];
    const long = names.find(isTooLong);
    if (long) return fault('longName', player.row, excerpt(long), LONGEST_NAME);
  }
  return undefined;
}

function whyNotGames(games: PlacedGame[], { carried }: FileEvent): SheetFault | undefined {
  const over = games.find((game) => Math.max(game.number, game.games ?? 1) > MOST_PLANNED);
  if (over) return fault('tooManyGames', excerpt(over.player.name), MOST_PLANNED);
  const isPlain = ({ round }: PlacedGame): boolean => round === 'main' || round === 'final';
  return carried.length > 0 || games.every(isPlain) ? undefined : fault('lostDraw');
}

/** Enters those who are new, and gives the others the class that the file has for them. */
function enter(sheet: Sheet, key: string, people: Map<FilePlayer, Person>): SheetFault | undefined {
  const event = sheet.event(key) as ClubEvent;
  const entrants = new Map(event.entrants.map((each) => [each.member, each]));
  const newcomers = entered(
    event,
    [...people].map(([{ class: group, from, until }, { id, name }]) => ({
      id,
      name,
      class: group,
      from,
      until,
    })),
  );
  if ('code' in newcomers) return fault('tooManyPlayers', MOST_ENTRANTS);
  const classes = [...people].flatMap(([player, { id }]): EventWrite[] => {
    const entrant = entrants.get(memberOf(sheet.club, id));
    return entrant && player.class ? [['class', entrant.id, player.class]] : [];
  });
  sheet.write(key, [...newcomers, ...classes]);
  return undefined;
}

/** `known` are the players whom an export has named already. */
function join(
  { sheet, people, intake }: Job,
  key: string,
  file: FileEvent,
  known = new Map<FilePlayer, Entrant>(),
): SheetFault | undefined {
  const before = sheet.event(key);
  const tooLong = whyNotNames(file, known);
  if (tooLong) return tooLong;
  const persons = new Map(
    file.players.map((each) => [each, known.get(each) ?? people.called(each.name)]),
  );
  if (!before) sheet.write(key, [MADE, ...planWrites(file.plan)]);
  const tooMany = enter(sheet, key, persons);
  if (tooMany) return tooMany;

  const event = sheet.event(key) as ClubEvent;
  const [own, entrants] = [
    gamesOf(event),
    new Map(event.entrants.map((each) => [each.member, each])),
  ];
  const entrantOf = (player: FilePlayer): Entrant =>
    entrants.get(memberOf(sheet.club, (persons.get(player) as Person).id)) as Entrant;
  const placed = inCells(
    file.games.map((game) => Object.assign(game, { entrant: entrantOf(game.player) })),
    (name) => intake.doubles.add(name),
  );
  // One cell is one game, in a planned event or a grid from a file. Other games are known by what they say.
  const isByCell =
    file.games.every(({ number }) => number !== undefined) &&
    (file.isPlanned || event.plan.name !== '' || (file.isGrid && !hasTyped(event)));
  const games = isByCell ? placed : afterKnown(placed, own);
  const unfit = whyNotGames(games, file);
  if (unfit) return unfit;

  if (!before) {
    const plan = file.isPlanned ? file.plan : planFromGames(file, games);
    const numbers = numbersFrom(0, plan.boards && plan.stages[0].games);
    const rota = (numbers.length > 0 ? file.players : []).map((player): EventWrite => [
      'rota',
      entrantOf(player).id,
      numbers.map((at) => player.boards[at] ?? 0),
    ]);
    sheet.write(key, [...planWrites({ ...plan, classes: event.plan.classes }), ...rota]);
  }
  const finalists = file.players.filter(({ isFinalist }) => isFinalist).map(entrantOf);
  sheet.write(key, growthWrites(sheet.event(key) as ClubEvent, file.plan, games, finalists));
  const grown = sheet.event(key) as ClubEvent;
  const cellOf = (round: string, number: number | undefined, id: string): string =>
    `${round} ${number} ${memberOf(sheet.club, id)}`;
  const blanks = new Set(
    file.blanks.map(({ player, round, number }) => cellOf(round, number, entrantOf(player).id)),
  );
  if (blanks.size > 0)
    sheet.write(
      key,
      cleared(grown, ({ round, number, player }) => blanks.has(cellOf(round, number, player))),
    );
  sheet.write(key, entryWrites(grown, games));
  const isLarger = (of: (each: ClubEvent) => number): boolean => of(grown) > of(before ?? grown);
  if (isLarger((each) => each.entrants.length) || isLarger(({ plan }) => plan.stages[0].games))
    reseat(sheet, key);
  return undefined;
}

/** What was changed in an export's rows since it was made of `base`. */
function joinByHand(
  job: Job,
  key: string,
  file: FileEvent,
  base: ClubEvent,
): SheetFault | undefined {
  const { sheet, people, intake } = job;
  const { changed, known, respelt, displaced } = byHand(file, base, (name, { id }) =>
    people.isAnother(name, id),
  );
  const now = (): ClubEvent => sheet.event(key) as ClubEvent;
  for (const [{ id }, name] of sheet.whyUnusable(CLUB) ? [] : respelt) {
    const entrant = now().entrants.find(({ member }) => member === memberOf(sheet.club, id));
    if (!entrant || entrant.name === name || isTooLong(name)) continue;
    sheet.write(CLUB, [['member', entrant.member, name]]);
    intake.amended.push({ was: entrant.name, is: name });
    intake.isChange = true;
  }
  for (const { id } of displaced)
    sheet.write(key, arranged(now(), { kind: 'withdraw', id }) as EventWrite[]);
  return changed.players.length > 0 ? join(job, key, changed, known) : undefined;
}

function takeEvent(job: Job, file: FileEvent, carried?: Carried): SheetFault | undefined {
  const { sheet, people, intake } = job;
  const key = carried ? keyFor(sheet, carried) : (sheet.find(file.plan) ?? sheet.newKey(file.plan));
  if (carried) mergeNames(sheet, carried.event, people, intake);
  const before = sheet.event(key);
  if (carried) mergeEvent(sheet, key, carried);
  // Nothing tells apart the rows of two events with one name and date.
  const why = !carried
    ? join(job, key, file)
    : file.carried.length === 1 && joinByHand(job, key, file, carried.event);
  if (why) return why;
  const [was, is] = [before?.isRemoved ? null : before, sheet.event(key) as ClubEvent];
  noteChanges(intake, was, is, gamesIn(file.games), carried?.event);
  intake.key = key;
  return undefined;
}

/** Makes the changes in `sheet`, which is of no further use if the file passes a limit. */
export function takeIn(
  sheet: Sheet,
  events: FileEvent[],
  people: People,
  tell?: Tell,
): Intake | SheetFault {
  const job = { sheet, people, intake: noIntake() };
  for (const [at, file] of events.entries()) {
    tell?.(at / events.length);
    for (const carried of file.carried.length > 0 ? file.carried : [undefined]) {
      const why = takeEvent(job, file, carried);
      if (why) return why;
    }
  }
  if (!sheet.whyUnusable(CLUB))
    sheet.write(
      CLUB,
      people.apart.map((ids): ClubWrite => ['areTwo', pairId(...ids), true]),
    );
  return job.intake;
}
