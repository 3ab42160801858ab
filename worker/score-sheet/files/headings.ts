import { plain, readWhole } from './cells.ts';

export const COUNTS = ['2', '3', '4', '1'] as const;
export const NEEDED = ['player', 'date', ...COUNTS] as const;
export const COLUMNS = [...NEEDED, 'score'] as const;
export const NAME_PARTS = ['first', 'initials', 'infix', 'last'] as const;
/** What an export needs besides, to give an event whole. */
export const EVENT_COLUMNS = [
  'event',
  'class',
  'round',
  'number',
  'board',
  'from',
  'until',
  'setUp',
] as const;
/** Of these a row can have many, each with the total of one game. */
const GAME_COLUMNS = ['game', 'finalGame'] as const;
const ALL = [...COLUMNS, ...GAME_COLUMNS, ...NAME_PARTS, 'format', ...EVENT_COLUMNS] as const;
export type Column = (typeof ALL)[number];

export interface Heading {
  column: Column;
  dutch: boolean;
}

/** Those in the second place make a sheet Dutch, which settles the order of its dates. */
const NAMES: Record<Column, [any: string, dutch?: string]> = {
  player: [
    'player players name playername',
    'speler spelers naam spelernaam spelersnaam deelnemer',
  ],
  date: ['date', 'datum speeldatum'],
  2: ['2 2s two twos gate2 compartment2', 'twee vak2 poort2'],
  3: ['3 3s three threes gate3 compartment3', 'drie vak3 poort3'],
  4: ['4 4s four fours gate4 compartment4', 'vier vak4 poort4'],
  1: ['1 1s one ones gate1 compartment1', 'een vak1 poort1'],
  score: ['score points total', 'punten totaal uitslag'],
  first: ['firstname givenname forename voornaam roepnaam'],
  initials: ['voorletters'],
  infix: ['infix middlename tussenvoegsel tussenvoegsels tussenv tv voorvoegsel voorvoegsels'],
  last: ['lastname surname familyname achternaam familienaam'],
  format: ['format spelvorm'],
  event: ['event evenement toernooi tournament'],
  class: ['class klasse klas category categorie'],
  round: ['round ronde'],
  number: ['game spel gamenumber spelnummer beurt partij'],
  board: ['board bak baknummer'],
  from: ['fromgame vanafspel'],
  until: ['untilgame totenmetspel'],
  setUp: ['setup opzet'],
  game: ['gametotal'],
  finalGame: ['final finale'],
};

const HEADINGS = new Map<string, Heading>(
  ALL.flatMap((column) =>
    NAMES[column].flatMap(
      (names, language) =>
        names?.split(' ').map((name) => [name, { column, dutch: language === 1 }] as const) ?? [],
    ),
  ),
);

const GAME = '(?:game|round|board|score|series?|(bak|spel|ronde|beurt|partij|worp))';
const NUMBERED_GAME = new RegExp(
  `^(?:${GAME}|[bgrs])\\d{1,3}$|^\\d{1,3}(?:e|ste?|de|nd|rd|th)${GAME}?$`,
);

const LONGEST = 80;

/** Letter case, accents, punctuation and a remark in brackets do not count. */
export function readHeading(cell: string): Heading | undefined {
  if (cell.length > LONGEST) return undefined;
  const name = String(readWhole(plain(cell)) ?? plain(cell))
    .toLowerCase()
    .normalize('NFD')
    .replace(/[.,]0+$|(?!^)\(.*\)|[^a-z0-9]/g, '');
  if (/^finale?\d{1,3}$/.test(name)) return HEADINGS.get('final');
  const game = NUMBERED_GAME.exec(name);
  return game ? { column: 'game', dutch: Boolean(game[1] ?? game[2]) } : HEADINGS.get(name);
}
