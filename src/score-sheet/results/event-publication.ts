// What a club tells its members of an event.
import { rulesOf } from '../../../worker/score-sheet/club/club.ts';
import { isProvisional } from '../../../worker/score-sheet/event/progress.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import type { Highlights } from '../../../worker/score-sheet/highlights.ts';
import type { Handicaps } from '../../../worker/score-sheet/season/par.ts';
import { nameOf, whenOf } from '../naming.ts';
import { words } from '../words.ts';
import { dotted } from './columns.ts';
import { PODIUM, resultTables } from './event-tables.ts';
import type { Publication } from './publication.ts';
import type { ResultTable } from './table.tsx';
import { resultWords as text } from './words.ts';

type Group = Publication['highlights'][number];

/** A chat is no place for a long list. */
const MOST_LINES = 10;

/** No lines for a table without places. */
function podiumOf({ title, columns, rows }: ResultTable): Group {
  const total = columns.findIndex(({ kind }) => kind === 'total');
  const lines = rows
    .filter(([place]) => columns[0].kind === 'place' && Number(place.text) <= PODIUM)
    .map((row) => `${row[0].text}. ${row[1].text}${total < 0 ? '' : `: ${row[total].text}`}`);
  return { heading: title, lines };
}

const groupsOf = ({ highest, personalBests, perfect, rose, promoted }: Highlights): Group[] => [
  {
    heading: text.perfect(perfect.score),
    lines: perfect.players.map(({ name, scores }) => `${name}: ${scores.join(', ')}`),
  },
  {
    heading: text.highestGame,
    lines: perfect.players.length > 0 ? [] : highest.map(({ name, score }) => `${name}: ${score}`),
  },
  {
    heading: text.personalBests,
    lines: personalBests.map(({ name, score, was }) => `${name}: ${score} (${text.was(was)})`),
  },
  {
    heading: text.promoted,
    lines: promoted.map(({ name, from, to }) => `${name}: ${text.fromClass(from, to)}`),
  },
  {
    heading: text.rose,
    lines: rose.map(({ name, from, to }) => `${name}: ${text.fromPlace(from, to)}`),
  },
];

const shortened = (lines: string[]): string[] =>
  lines.length > MOST_LINES + 1
    ? [...lines.slice(0, MOST_LINES), text.others(lines.length - MOST_LINES)]
    : lines;

export function publicationOf(
  event: ClubEvent,
  highlights: Highlights,
  handicaps?: Handicaps,
): Publication {
  const { plan, club, entrants } = event;
  const tables = resultTables(event, handicaps);
  return {
    club: rulesOf(club).name,
    title: nameOf(plan),
    subtitle: dotted(
      plan.name && whenOf(plan),
      words.players(entrants.length),
      isProvisional(event) && text.provisional,
    ),
    highlights: [...tables.map(podiumOf), ...groupsOf(highlights)]
      .filter(({ lines }) => lines.length > 0)
      .map(({ heading, lines }) => ({ heading, lines: shortened(lines) })),
    tables,
  };
}
