// A file's rows, gathered into the events that they describe.
import * as v from 'valibot';
import { fault } from '../../contract.ts';
import { playerKey } from '../../players.ts';
import { emptyEvent, loosePlan, occasionKey, type Occasion } from '../event/binder.ts';
import { lastNumber, MOST_NUMBER, MOST_PLANNED, newEntrant, Plan } from '../event/event.ts';
import type { ClubEvent, Entrant } from '../event/event.ts';
import { withGames, type Unplaced } from '../event/placing.ts';
import { discsIn, discsOf, isPossible, totalOnly, type Format } from '../formats.ts';
import { grouped } from '../../grouped.ts';
import type { Tell } from '../../progress.ts';
import type { Remark } from './account.ts';
import { isFinal } from './captions.ts';
import { plain, readName, readWhole } from './cells.ts';
import type { Role } from './headings.ts';
import type { Finding } from './lines.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { NAME_ROLES, type Line } from './table.ts';

export type Row = Finding & { occasion: Occasion };

export interface FileEvent {
  event: ClubEvent;
  /** Whether the file says of each game which of the player's it is. */
  isNumbered: boolean;
  /** Whether it says so with a column for each game. */
  isGrid: boolean;
  /** Players who have the same game twice: namesakes, or a second series. */
  doubles: string[];
}

const SetUp = v.pipe(v.string(), v.parseJson(), v.omit(Plan, ['name', 'date', 'format']));

function wholeIn(line: Line, role: Role, most: number): number | undefined {
  const value = readWhole(plain(line.cell(role)));
  return value !== null && value <= most ? value : undefined;
}

/** A club's “round” is often the number of the game. */
const numberIn = (line: Line): number | undefined =>
  wholeIn(line, line.has('number') ? 'number' : 'round', MOST_NUMBER) || undefined;

const inFinal = (line: Line): boolean =>
  line.captions.isFinal || isFinal(plain(line.cell('round')));

function misfit({ line, games, occasion: { format } }: Row): SheetFault | undefined {
  const game = games.find((each) => !isPossible(each, format));
  if (!game) return undefined;
  return game.counts
    ? fault('notInFormat', line.row + 1, discsIn(game.counts), format, discsOf(format))
    : fault('notTotalInFormat', line.row + 1, game.score, format);
}

function entrantsIn(rows: Row[]): Entrant[] {
  const entrants = new Map<string, Entrant>();
  for (const { player, line } of rows) {
    const entrant = entrants.get(playerKey(player)) ?? newEntrant(player);
    entrants.set(playerKey(player), entrant);
    // Commas part the classes where they are typed.
    entrant.class ||= (readName(line.cell('class')) || line.captions.class)
      .replaceAll(',', '')
      .trim();
    entrant.from = wholeIn(line, 'from', MOST_NUMBER) || entrant.from;
    entrant.until = wholeIn(line, 'until', MOST_NUMBER) ?? entrant.until;
    entrant.finalist ||= inFinal(line);
    const [number = Infinity, board] = [numberIn(line), wholeIn(line, 'board', MOST_PLANNED)];
    if (board && number <= MOST_PLANNED && !inFinal(line)) entrant.boards[number - 1] = board;
  }
  return [...entrants.values()];
}

function eventOf(rows: Row[], setUp?: v.InferOutput<typeof SetUp>): FileEvent {
  const { name, date, format } = rows[0].occasion;
  const games = rows.flatMap(({ player, line, occasion, games: scored }) =>
    scored.map(({ score, counts, slot: { round }, number }): Unplaced => {
      const result = counts ? { score, counts } : totalOnly(score);
      const place = {
        round: inFinal(line) ? 'final' : (round ?? 'main'),
        number: number ?? numberIn(line),
      } as const;
      return { player, ...place, format: occasion.format, ...result };
    }),
  );
  const plan = { ...loosePlan(date, format), name, ...setUp };
  const entrants = entrantsIn(rows);
  const event = withGames({ ...emptyEvent(plan), entrants }, games);
  const played = lastNumber(event.games, 'main');
  if (!setUp && name !== '' && played <= MOST_PLANNED) {
    event.plan.games = played;
    event.plan.boards = entrants.reduce(
      (most, { boards }) => boards.reduce((a, b) => Math.max(a, b), most),
      0,
    );
  }
  const length = event.plan.boards && event.plan.games;
  for (const entrant of event.entrants)
    entrant.boards = Array.from({ length }, (_, at) => entrant.boards[at] ?? 0);
  const moved = games.filter(({ number }, at) => number && number !== event.games[at].number);
  return {
    event,
    isNumbered: games.every(({ number }) => number !== undefined),
    isGrid: rows.every((row) => row.games.every(({ number }) => number !== undefined)),
    doubles: moved.map(({ player }) => player),
  };
}

export interface FileEvents {
  events: FileEvent[];
  absent: Remark[];
  /** Rows with a game that its format does not allow. */
  misfits: Remark[];
  misfitLines: Set<Line>;
}

export function eventsIn(rows: Row[], tell?: Tell): FileEvents {
  const found: FileEvents = { events: [], absent: [], misfits: [], misfitLines: new Set() };
  let done = 0;
  for (const all of grouped(rows, ({ occasion }) => occasionKey(occasion)).values()) {
    const written = all.map(({ line }) => line.cell('setUp')).find(Boolean);
    const setUp = v.safeParse(SetUp, written);
    const used = all.filter((row) => {
      const { line, games, player } = row;
      // With a set-up, a row without a score still holds a place on the rota.
      const isAbsent = games.length === 0 && !setUp.success;
      const why = isAbsent ? fault('absent', line.row + 1, excerpt(player)) : misfit(row);
      if (!why) return true;
      // A row is not without games while a column of it is in question.
      if (isAbsent && line.table.columns.some(({ isAsked }) => isAsked)) return false;
      if (!isAbsent) found.misfitLines.add(line);
      const column = games[0]?.slot.column.at ?? line.columnOf(...NAME_ROLES);
      found[isAbsent ? 'absent' : 'misfits'].push({
        sheet: line.table.account.sheet,
        row: line.row,
        column,
        why,
      });
      return false;
    });
    if (used.length > 0) found.events.push(eventOf(used, setUp.success ? setUp.output : undefined));
    tell?.((done += all.length) / rows.length);
  }
  return found;
}

/** The first of these that all of the games fit. */
export const formatFor = (rows: Finding[], wanted: Format): Format =>
  ([wanted, 'classic'] as const).find((format) =>
    rows.every(({ games }) => games.every((game) => isPossible(game, format))),
  ) ?? 'federation';
