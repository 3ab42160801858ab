// A season in words: its tables, and what is published of it.
import type { SeasonNews } from '../../../worker/score-sheet/season/news.ts';
import type { Measure, Season, SeasonRow } from '../../../worker/score-sheet/season/season.ts';
import { dayName } from '../../shell/ui/calendar.ts';
import { eventWords } from '../event/words.ts';
import type { Publication } from '../results/publication.ts';
import { withoutDetail, type Column, type ResultTable } from '../results/table.tsx';
import { words } from '../words.ts';
import { seasonWords as text } from './words.ts';

const LEADING_PLACES = 3;
const MOST_LINES = 12;

/** With the member of each row. */
export type SeasonTable = ResultTable & { members: SeasonRow[] };

/** A total of several games tells no best game. */
export const bestText = (best: number): string => (best > 0 ? String(best) : '–');

function figureText(row: SeasonRow, measure: Measure): string {
  if (measure === 'best') return bestText(row.best);
  return (measure === 'average' ? words.hundredths : words.figure)(row[measure]);
}

export function yearName(year: Season['year'], { rules }: Season): string {
  if (year === 'all') return text.allSeasons;
  return rules.firstMonth === 1 ? String(year) : `${year}–${year + 1}`;
}

export function seasonTitle(season: Season): string {
  if (season.keys.length === 0) return words.season;
  const name = yearName(season.year, season);
  const title = season.year === 'all' ? name : `${words.season} ${name}`;
  return season.discs === 30 ? title : `${title} · ${text.withDiscs(season.discs)}`;
}

type Filled = Column & { of(row: SeasonRow): string | number | null };

/** What it is ranked by comes right after the name, where a phone shows it. */
function columnsOf(
  { measure, measures, hasDropped }: Season,
  place: 'place' | 'classPlace',
): Filled[] {
  const column = (each: Measure): Filled => ({
    label: text.measures[each],
    kind: each === measure ? 'total' : each === 'best' ? 'detail' : 'figure',
    of: (row) => figureText(row, each),
  });
  const others = (...some: Measure[]): Filled[] =>
    some.filter((each) => each !== measure && measures.includes(each)).map(column);
  const toBeat: Filled = {
    label: text.toBeat,
    kind: 'detail',
    of: (row) => (row.toBeat === null ? '' : words.figure(row.toBeat)),
  };
  return [
    { label: words.place, kind: 'place', of: (row) => row[place] },
    { label: words.player, kind: 'name', of: (row) => row.name },
    column(measure),
    ...others('attended'),
    { label: words.played, kind: 'detail', of: (row) => row.games },
    ...others('average', 'best'),
    {
      label: hasDropped ? text.bestWholeEvening : text.bestEvening,
      kind: 'detail',
      of: (row) => row.bestEvening,
    },
    ...others('placePoints', 'points'),
    ...(measures.includes('points') ? [toBeat] : []),
  ];
}

function tableOf(title: string, members: SeasonRow[], filled: Filled[]): SeasonTable {
  const columns = filled.map(({ label, kind }) => ({ label, kind }));
  const rows = members.map((row) => filled.map(({ of }) => ({ text: String(of(row) ?? '–') })));
  return { title, columns, rows, members };
}

function leastNote({ rules: { leastEvenings }, members }: Season): string | false {
  if (leastEvenings <= 1) return false;
  const isReached = members.some(({ attended }) => attended >= leastEvenings);
  return (isReached ? text.aboutLeast : text.noPlaces)(leastEvenings);
}

/** Everyone together, and then each class. */
export function seasonTables(season: Season): SeasonTable[] {
  const { members, rules, unlisted } = season;
  const notes = [
    unlisted > 0 && words.unlisted(unlisted),
    leastNote(season),
    season.hasDropped && text.aboutDropped,
    season.hasTotals && text.aboutTotals,
    text.aboutFinals,
  ];
  const overall = tableOf(text.after(season.keys.length), members, columnsOf(season, 'place'));
  const classes = season.classes.map((name) => {
    const limit = rules.classes.find((each) => each.name === name);
    const title = [eventWords.className(name), limit && text.from(words.figure(limit.from))];
    const own = members.filter((row) => row.class === name);
    return tableOf(title.filter(Boolean).join(' · '), own, columnsOf(season, 'classPlace'));
  });
  return [{ ...overall, note: notes.filter(Boolean).join(' ') }, ...classes];
}

/** Before anyone has earned a point, everyone shares first place and nobody leads. */
function leadingRows({ members, measure }: Season): SeasonRow[] {
  const isBlank = members.every((row) => row[measure] === 0);
  return isBlank ? [] : members;
}

const leadersOf = (season: Season): SeasonRow[] =>
  leadingRows(season).filter(({ place }) => place !== null && place <= LEADING_PLACES);

/** The season at a glance. */
export function leadersTable(season: Season): ResultTable {
  const title = text.leaders(text.measures[season.measure]);
  const rows = leadersOf(season).slice(0, MOST_LINES);
  const note = [`${text.after(season.keys.length)}.`, leastNote(season)].filter(Boolean).join(' ');
  return { ...withoutDetail(tableOf(title, rows, columnsOf(season, 'place'))), note };
}

const shortened = (lines: string[]): string[] =>
  lines.length > MOST_LINES
    ? [...lines.slice(0, MOST_LINES), words.unlisted(lines.length - MOST_LINES)]
    : lines;

export function seasonPublication(news: SeasonNews): Publication {
  const { season, bestGames, perfect, date, rose } = news;
  const withFigure = (row: SeasonRow): string => `${row.name} ${figureText(row, season.measure)}`;
  const classLeaders = season.classes.flatMap((name) =>
    leadingRows(season)
      .filter((row) => row.class === name && row.classPlace === 1)
      .map((row) => `${eventWords.className(name)}: ${withFigure(row)}`),
  );
  const highlights: [string, string[]][] = [
    [
      text.leaders(text.measures[season.measure]),
      leadersOf(season).map((row) => `${row.place}. ${withFigure(row)}`),
    ],
    [text.classLeaders, classLeaders],
    [
      season.hasTotals ? text.bestSingleGames : text.bestGames,
      bestGames.map(({ name, total }) => `${name} ${total}`),
    ],
    [
      text.perfect(perfect.score),
      perfect.by.map(({ name, times }) => (times > 1 ? `${name} (${times}×)` : name)),
    ],
    [
      text.rose(dayName(date)),
      rose.map(({ name, from, to }) => `${name}: ${text.fromTo(from, to)}`),
    ],
  ];
  return {
    club: season.rules.name,
    title: seasonTitle(season),
    subtitle: [`${text.after(season.keys.length)}, ${text.upTo(dayName(date))}.`, leastNote(season)]
      .filter(Boolean)
      .join(' '),
    highlights: highlights
      .filter(([, lines]) => lines.length > 0)
      .map(([heading, lines]) => ({ heading, lines: shortened(lines) })),
    tables: seasonTables(season).map(({ title, columns, rows, note }) => ({
      title,
      columns,
      rows,
      note,
    })),
  };
}
