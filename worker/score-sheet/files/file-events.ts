// A file's rows, gathered into the events that they describe.
import * as v from 'valibot';
import { fault } from '../../contract.ts';
import { grouped } from '../../grouped.ts';
import { playerKey } from '../../players.ts';
import type { Tell } from '../../progress.ts';
import type { Details } from '../event/edits.ts';
import { MOST_NUMBER, MOST_PLANNED, newStage, occasionKey } from '../event/plan.ts';
import { plainPlan, PLAN_FIELDS, type Occasion, type Plan } from '../event/plan.ts';
import { discsIn, discsOf, isPossible, totalOnly, type Format, type Result } from '../formats.ts';
import { upTo } from '../schemas.ts';
import type { Remark } from './account.ts';
import { isFinal } from './captions.ts';
import { carriedIn, isPiece, type Carried } from './carried.ts';
import { plain, readName, readWhole } from './cells.ts';
import type { Role } from './headings.ts';
import type { Finding } from './lines.ts';
import { excerpt, type SheetFault } from './reasons.ts';
import { NAME_ROLES, type Line, type Slot } from './table.ts';

export type Row = Finding & { occasion: Occasion };

export interface FilePlayer extends Pick<Details, 'class' | 'from' | 'until'> {
  name: string;
  /** Their first row, as a spreadsheet numbers it. */
  row: number;
  /** Every class that a row gives them. `class` is the first. */
  classes: string[];
  /** By game, with gaps. */
  boards: number[];
  isFinalist: boolean;
}

export interface FileCell {
  player: FilePlayer;
  round: string;
  /** Absent if the file does not say which of the player's games it is. */
  number?: number;
}

export type FileGame = FileCell & Result & { format: Format };

export interface FileEvent {
  /** Its stages do not know yet how many games the file has. */
  plan: Plan;
  players: FilePlayer[];
  games: FileGame[];
  /** Whether the file has a column for each game. */
  isGrid: boolean;
  /** Whether the file states the plan, or else its games must give it. */
  isPlanned: boolean;
  /** Of an export: the event as it was stored, and the cells that have no score. */
  carried: Carried[];
  blanks: FileCell[];
  /** An export whose stored event cannot be read. */
  isDamaged: boolean;
}

const { boards: Planned, classes: Classes, ties: Ties } = PLAN_FIELDS;

/** The plan, as exports had it before they carried the event. */
const SetUp = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    games: Planned,
    boards: Planned,
    classes: Classes,
    ties: Ties,
    inSeason: v.boolean(),
    final: v.nullable(
      v.object({ size: upTo(1, MOST_NUMBER), games: Planned, byClass: v.boolean() }),
    ),
  }),
);

function wholeIn(line: Line, role: Role, most: number): number | undefined {
  const value = readWhole(plain(line.cell(role)));
  return value !== null && value <= most ? value : undefined;
}

/** A club's “round” is often the number of the game. */
const numberIn = (line: Line): number | undefined =>
  wholeIn(line, line.has('number') ? 'number' : 'round', MOST_NUMBER) || undefined;

/** As an export names the rounds after the main stage. */
const LATER_ROUND = /^(?:(finale?)|consolation|troostronde)(?: \(la\w+ (\d{1,7})\))?$/;

function roundIn(line: Line, slot?: Slot): string {
  const text = plain(line.cell('round'));
  const [later, final, places] = LATER_ROUND.exec(text) ?? [];
  if (later && (places || line.table.isExport))
    return (final ? 'final' : 'consolation') + (places ? `.${places}` : '');
  return line.captions.isFinal || isFinal(text) ? 'final' : (slot?.round ?? 'main');
}

function misfit({ line, games, occasion: { format } }: Row): SheetFault | undefined {
  const game = games.find((each) => !isPossible(each, format));
  if (!game) return undefined;
  return game.counts
    ? fault('notInFormat', line.row + 1, discsIn(game.counts), format, discsOf(format))
    : fault('notTotalInFormat', line.row + 1, game.score, format);
}

/** Commas part the classes where they are typed. */
export const asClass = (text: string): string => text.replaceAll(',', '').trim();

function playerOf({ player: name, line }: Row, players: Map<string, FilePlayer>): FilePlayer {
  const usual = { class: '', classes: [], from: 1, until: null, boards: [], isFinalist: false };
  const player: FilePlayer = players.get(playerKey(name)) ?? { name, row: line.row + 1, ...usual };
  players.set(playerKey(name), player);
  const group = asClass(readName(line.cell('class')) || line.captions.class);
  if (group && !player.classes.includes(group)) player.classes.push(group);
  player.class ||= group;
  player.from = wholeIn(line, 'from', MOST_NUMBER) || player.from;
  player.until = wholeIn(line, 'until', MOST_NUMBER) ?? player.until;
  const [round, number = Infinity] = [roundIn(line), numberIn(line)];
  const board = wholeIn(line, 'board', MOST_PLANNED);
  player.isFinalist ||= round === 'final';
  if (board && number <= MOST_PLANNED && round === 'main') player.boards[number - 1] = board;
  return player;
}

function planOf(rows: Row[], setUp?: v.InferOutput<typeof SetUp>): Plan {
  const { name, date, format } = rows[0].occasion;
  const isFederation = rows.some(({ occasion }) => occasion.format === 'federation');
  const dropped = Math.min(rows.find((row) => row.dropped)?.dropped ?? 0, MOST_PLANNED);
  const { games = 0, final = null, ...fields } = setUp ?? {};
  const stages = [
    newStage('main', { games, dropped }),
    ...(final ? [newStage('final', { ...final, games: final.games || 1 })] : []),
  ];
  return { ...plainPlan(date, isFederation ? 'federation' : format), name, ...fields, stages };
}

function cellsOf(rows: Row[], isCarried: boolean): Pick<FileEvent, 'players' | 'games' | 'blanks'> {
  const [players, games, blanks] = [
    new Map<string, FilePlayer>(),
    [] as FileGame[],
    [] as FileCell[],
  ];
  for (const row of rows) {
    const [{ line, occasion }, player] = [row, playerOf(row, players)];
    const cellOf = (slot: Slot, number = numberIn(line)): FileCell => ({
      player,
      round: roundIn(line, slot),
      number,
    });
    for (const { score, counts, games: span, slot, number } of row.games) {
      const result = span
        ? { score, counts, games: span }
        : counts
          ? { score, counts }
          : totalOnly(score);
      const game = Object.assign(cellOf(slot, number), result, { format: occasion.format });
      player.isFinalist ||= game.round === 'final';
      games.push(game);
    }
    for (const slot of isCarried ? line.table.slots : [])
      if (!slot.score?.isAsked && !row.games.some((game) => game.slot === slot))
        blanks.push(cellOf(slot, slot.number));
  }
  return { players: [...players.values()], games, blanks };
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
  // A row that is in question may still hold a piece.
  const lines = [...new Set(rows.map(({ line }) => line.table))].flatMap((table) =>
    table.isExport ? [...table.lines, ...table.setAside] : [],
  );
  // Rows that were given another name or date are another event.
  const stored = grouped(carriedIn(lines.map((line) => line.cell('setUp').trim())), ({ event }) =>
    occasionKey(event.plan),
  );
  let done = 0;
  for (const [key, all] of grouped(rows, ({ occasion }) => occasionKey(occasion))) {
    const written = all.map(({ line }) => line.cell('setUp')).find(Boolean) ?? '';
    const [setUp, carried] = [v.safeParse(SetUp, written), stored.get(key) ?? []];
    const isPlanned = setUp.success || carried.length > 0;
    const used = all.filter((row) => {
      const { line, games, player } = row;
      // With a set-up, a row without a score still holds a place on the rota.
      const isAbsent = games.length === 0 && !isPlanned;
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
    if (used.length > 0)
      found.events.push({
        plan: planOf(used, setUp.success ? setUp.output : undefined),
        ...cellsOf(used, carried.length > 0),
        isGrid: used.every(({ games }) => games.every(({ number }) => number !== undefined)),
        isPlanned,
        carried,
        isDamaged: !isPlanned && isPiece(written),
      });
    tell?.((done += all.length) / rows.length);
  }
  return found;
}

/** The first of these that all of the games fit. */
export const formatFor = (rows: Finding[], wanted: Format): Format =>
  ([wanted, 'classic'] as const).find((format) =>
    rows.every(({ games }) => games.every((game) => isPossible(game, format))),
  ) ?? 'federation';
