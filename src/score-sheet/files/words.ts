import type { Mark } from '../../../worker/score-sheet/files/account.ts';
import type { Role } from '../../../worker/score-sheet/files/headings.ts';
import { REASONS, type SheetCode } from '../../../worker/score-sheet/files/reasons.ts';
import type { RowRole } from '../../../worker/score-sheet/files/terms.ts';
import type { Wordings } from '../../../worker/wording.ts';
import { inLanguage } from '../../shell/language/language.ts';
import { counted, plural } from '../../shell/language/numbers.ts';
import { dayFirst, refusals } from './dutch-refusals.ts';

const roles: Record<Role, string> = {
  2: 'Discs in the 2',
  3: 'Discs in the 3',
  4: 'Discs in the 4',
  1: 'Discs in the 1',
  player: 'Player',
  date: 'Date',
  score: 'The row’s only score',
  game: 'A game',
  finalGame: 'Final game',
  class: 'Class',
  first: 'First name',
  initials: 'Initials',
  infix: 'Name infix',
  last: 'Last name',
  format: 'Format',
  event: 'Event',
  round: 'Round',
  number: 'Game number',
  board: 'Board number',
  from: 'From game',
  until: 'Until game',
  setUp: 'Set-up',
  evening: 'Evening',
  playerGames: 'Games of the player in the heading',
  gameCount: 'Number of games in the total',
  total: 'Total',
  average: 'Average',
  extreme: 'Best or worst game',
  unused: 'Not used',
};

const rowRoles: Record<RowRole, string> = {
  player: 'A player’s games',
  header: 'Headings',
  class: 'A class begins',
  evening: 'An evening begins',
  final: 'The final begins',
  sum: 'Sums',
  unused: 'Not used',
};

const marks: Record<Mark, string> = {
  game: 'game',
  count: 'discs',
  noGame: 'no game',
  name: 'name',
  class: 'class',
  date: 'date',
  sum: 'sum',
  heading: 'heading',
  detail: 'detail',
  unused: 'not used',
  asked: 'question',
};

const english = {
  what: { games: 'Games', standings: 'Standings' },
  exportAs: (what: string, type: string) => `${what} as ${type}`,
  holds: {
    games:
      'A row for each game. Imported on another device, it gives this event whole, or corrects it.',
    standings:
      'A row for each player, with the scores and places. It can be imported in the same way.',
  },
  holdsAll: 'A row for each game of every event.',
  tooLarge: 'This event is too large for a file that can be imported again. A backup does hold it.',
  eventsLeft: (count: number) =>
    `${counted(count, 'event does', 'events do')} not fit in that file, because it must stay small enough to import.`,
  nextFile: 'Make the next file',

  import: 'Import a file',
  paste: 'Paste cells',
  pasteHow: 'Copy the cells in your spreadsheet, with their headings, and paste them here.',
  cells: 'Cells',
  nothingPasted: 'Nothing has been pasted yet.',
  read: 'Read them',
  reading: 'Reading the file…',
  adding: 'Adding the games…',
  writing: 'Making the file…',
  refused: 'Nothing was imported',
  refusals: {
    ...REASONS,
    ambiguousDate: 'Row {}: which date is “{}”? The file’s other dates are then read the same way.',
  } as Wordings<SheetCode>,
  unopened: 'The file could not be opened.',
  close: 'Close',

  nothingNew: 'Nothing to add',
  add: (what: string) => `Add ${what}`,
  replace: (what: string) => `Correct ${what}`,
  addAndReplace: (what: string, count: number) => `Add ${what} and correct ${count}`,
  update: 'Take the changes',
  updated: 'Imported the changes',
  imported: (what: string) => `Imported ${what}`,
  known: (count: number) =>
    `${counted(count, 'game', 'games')} ${plural(count, 'is', 'are')} on the sheet already.`,
  carried: (count: number) =>
    `${counted(count, 'row', 'rows')} without a date ${plural(count, 'takes', 'take')} the date above.`,
  stray: (row: number, text: string) =>
    `The format column is not used, because “${text}” in row ${row} is no format.`,
  playedOn: (days: string[], hasMore: boolean) =>
    `Played on ${days.join(', ')}${hasMore ? ' and other days' : ''}.`,
  eventCount: (count: number) => `The file has ${count} events.`,
  inFormats: (used: string[]) => `${plural(used.length, 'Format', 'Formats')}: ${used.join(', ')}.`,
  needsDate: 'There are games without a full date (day, month and year). Fill in the date.',
  replaces: (count: number) =>
    `${counted(count, 'score', 'scores')} on this device would be replaced or cleared by the file.`,
  doubles: (names: string) =>
    `On more than one row: ${names}. Those rows would add up as one player’s. If they are namesakes, tell them apart in the file first.`,
  damaged: 'The set-up column does not fit these rows, so only the rows are read.',
  toSettle: (count: number) => `${counted(count, 'score', 'scores')} would wait for you to settle.`,
  replaced: 'Replaced',
  amended: 'Names and classes',
  andMore: (count: number) => `And ${count} more.`,

  eventName: 'Event',
  noEvent: 'Name (optional)',
  order: 'In a date, first comes',
  choose: 'Choose…',
  dayFirst: 'The day',
  monthFirst: 'The month',
  sheet: (name: string) => `Sheet “${name}”`,
  column: (letters: string) => `Column ${letters}`,
  row: (row: number) => `Row ${row}`,
  cell: (address: string) => `Cell ${address}`,
  year: 'Year of the first date',
  dateOf: (evening: string) => `Date of ${evening}`,

  questions: (count: number) => `${counted(count, 'question', 'questions')} about this file`,
  answers: 'Answers',
  countGames: 'Count its games',
  howMany: 'How many games is each total of?',
  useNumber: 'Use this number',
  gamesUnder: (heading: string) => `Games in each total${heading && ` under “${heading}”`}`,
  ofGames: (count: number) => `${count} games`,
  dropped: (count: number) =>
    `The sheet’s totals leave out each player’s worst ${count === 1 ? 'game' : `${count} games`}.`,
  ofPlayerAbove: 'It is the player above',
  leaveRows: (count: number) => plural(count, 'Leave the row out', `Leave its ${count} rows out`),
  leaveCell: 'Leave only this cell out',
  takeAs: (score: string) => `Count it as ${score}`,
  keepDate: 'The date is right',
  moveDate: (date: string) => `It was ${date}`,
  onlyNote: 'It is only a note',
  forAll: (count: number) => `The same answer for all ${count} like this`,
  leaveAll: (count: number) => `Leave all ${count} out`,
  leftOut: (count: number) =>
    `${counted(count, 'question is', 'questions are')} not answered. What ${plural(count, 'it is', 'they are')} about is not used.`,
  askAgain: 'Ask again',
  showCell: (address: string) => `Show cell ${address}`,
  steps: ['Previous', 'Next'],
  nthOf: (nth: number, count: number) => `${nth} of ${count}`,

  agreed: (count: number) =>
    count === 1
      ? 'The one total or average that was checked agrees with the games.'
      : `${count === 2 ? 'Both' : `All ${count}`} totals and averages that were checked agree with the games.`,
  differ: (count: number, agreed: number) =>
    `${count} of the ${count + agreed} totals and averages that were checked ${plural(count, 'differs', 'differ')} from the games.`,
  zeros: 'Count a 0 as a game',
  zerosHint: (count: number, areGames: boolean) =>
    `${counted(count, 'cell has', 'cells have')} a 0 without counts. That is read as ${areGames ? 'a game of 0 points' : 'not played'}.`,
  continued: (count: number) =>
    `${counted(count, 'row', 'rows')} without a name ${plural(count, 'takes', 'take')} the name above.`,
  byPlayer: 'The file’s games, by player',
  withoutGames: 'Rows without games',
  total: 'Total',
  average: (value: number) => value.toFixed(2),

  asItIs: 'How the sheet is read',
  tapHow: 'Tap a row, a column or a cell to change what it is.',
  sheetLabel: 'Sheet',
  tab: (name: string, isHidden: boolean, isOn: boolean) =>
    name + (isHidden ? ' (hidden)' : isOn ? '' : ' (off)'),
  hiddenSheets: (names: string[]) => `Hidden, and so not read: ${names.join(', ')}.`,
  readSheet: 'Read this sheet',
  hidden: 'hidden',
  upDown: ['Up', 'Down'],
  leftRight: ['Left', 'Right'],
  rowsOf: (first: number, last: number, count: number) => `Rows ${first}–${last} of ${count}`,
  goToRow: 'Go to row',
  otherRole: 'Something else',
  asRead: 'Undo my choice',
  roles,
  rowRoles,
  marks,
};

const dutch: typeof english = {
  what: { games: 'Spellen', standings: 'Stand' },
  exportAs: (what, type) => `${what} als ${type}`,
  holds: {
    games:
      'Een rij per spel. Op een ander toestel geïmporteerd geeft dat dit hele evenement, of verbetert het.',
    standings: 'Een rij per speler, met scores en plaatsen. Ook die is zo te importeren.',
  },
  holdsAll: 'Een rij per spel, van alle evenementen.',
  tooLarge:
    'Dit evenement is te groot voor een bestand dat weer te importeren is. In een back-up past het wel.',
  eventsLeft: (count) =>
    `${counted(count, 'evenement past', 'evenementen passen')} niet in dat bestand, want het moet klein genoeg blijven om te importeren.`,
  nextFile: 'Volgend bestand maken',

  import: 'Bestand importeren',
  paste: 'Cellen plakken',
  pasteHow: 'Kopieer de cellen in je spreadsheet, met hun koppen, en plak ze hier.',
  cells: 'Cellen',
  nothingPasted: 'Er is nog niets geplakt.',
  read: 'Inlezen',
  reading: 'Het bestand wordt gelezen…',
  adding: 'De spellen worden toegevoegd…',
  writing: 'Het bestand wordt gemaakt…',
  refused: 'Er is niets geïmporteerd',
  refusals,
  unopened: 'Het bestand kon niet worden geopend.',
  close: 'Sluiten',

  nothingNew: 'Niets toe te voegen',
  add: (what) => `${what} toevoegen`,
  replace: (what) => `${what} verbeteren`,
  addAndReplace: (what, count) => `${what} toevoegen en ${count} verbeteren`,
  update: 'Wijzigingen overnemen',
  updated: 'Wijzigingen geïmporteerd',
  imported: (what) => `${what} geïmporteerd`,
  known: (count) =>
    `${counted(count, 'spel', 'spellen')} ${plural(count, 'staat', 'staan')} al op de lijst.`,
  carried: (count) =>
    `${counted(count, 'rij', 'rijen')} zonder datum ${plural(count, 'krijgt', 'krijgen')} de datum erboven.`,
  stray: (row, text) =>
    `De kolom met de spelvorm wordt niet gebruikt, want ‘${text}’ in rij ${row} is geen spelvorm.`,
  playedOn: (days, hasMore) =>
    `Gespeeld op ${days.join(', ')}${hasMore ? ' en andere dagen' : ''}.`,
  eventCount: (count) => `In het bestand staan ${count} evenementen.`,
  inFormats: (used) => `${plural(used.length, 'Spelvorm', 'Spelvormen')}: ${used.join(', ')}.`,
  needsDate: 'Er zijn spellen zonder volledige datum (dag, maand en jaar). Vul de datum in.',
  replaces: (count) =>
    `${counted(count, 'score', 'scores')} op dit toestel ${plural(count, 'wordt', 'worden')} door het bestand vervangen of gewist.`,
  doubles: (names) =>
    `Op meer dan één rij: ${names}. Die rijen tellen samen als één speler. Zijn het naamgenoten, geef ze dan eerst in het bestand een eigen naam.`,
  damaged: 'De kolom opzet past niet bij deze rijen, dus alleen de rijen worden gelezen.',
  toSettle: (count) => `Over ${counted(count, 'score', 'scores')} moet je daarna nog beslissen.`,
  replaced: 'Vervangen',
  amended: 'Namen en klassen',
  andMore: (count) => `En nog ${count}.`,

  eventName: 'Evenement',
  noEvent: 'Naam (mag leeg blijven)',
  order: 'In een datum staat voorop',
  choose: 'Kies…',
  dayFirst: 'De dag',
  monthFirst: 'De maand',
  sheet: (name) => `Blad ‘${name}’`,
  column: (letters) => `Kolom ${letters}`,
  row: (row) => `Rij ${row}`,
  cell: (address) => `Cel ${address}`,
  year: 'Jaar van de eerste datum',
  dateOf: (evening) => `Datum van ${evening}`,

  questions: (count) => `${counted(count, 'vraag', 'vragen')} over dit bestand`,
  answers: 'Antwoorden',
  countGames: 'De spellen meetellen',
  howMany: 'Over hoeveel spellen gaat elk totaal?',
  useNumber: 'Dit aantal gebruiken',
  gamesUnder: (heading) => `Spellen per totaal${heading && ` onder ‘${heading}’`}`,
  ofGames: (count) => `${count} spellen`,
  dropped: (count) =>
    `De totalen op het blad zijn zonder ieders ${count === 1 ? 'slechtste spel' : `${count} slechtste spellen`}.`,
  ofPlayerAbove: 'Het is de speler erboven',
  leaveRows: (count) => plural(count, 'De rij overslaan', `De ${count} rijen overslaan`),
  leaveCell: 'Alleen deze cel overslaan',
  takeAs: (score) => `Als ${score} tellen`,
  keepDate: 'De datum klopt',
  moveDate: (date) => `Het was ${dayFirst(date)}`,
  onlyNote: 'Het is maar een notitie',
  forAll: (count) => `Hetzelfde antwoord op alle ${count} van deze soort`,
  leaveAll: (count) => `Alle ${count} overslaan`,
  leftOut: (count) =>
    `${counted(count, 'vraag is', 'vragen zijn')} niet beantwoord. Waar die over ${plural(count, 'gaat', 'gaan')}, wordt niet gebruikt.`,
  askAgain: 'Opnieuw vragen',
  showCell: (address) => `Cel ${address} tonen`,
  steps: ['Vorige', 'Volgende'],
  nthOf: (nth, count) => `${nth} van ${count}`,

  agreed: (count) =>
    count === 1
      ? 'Het ene nagerekende totaal of gemiddelde klopt met de spellen.'
      : `${count === 2 ? 'Beide' : `Alle ${count}`} nagerekende totalen en gemiddelden kloppen met de spellen.`,
  differ: (count, agreed) =>
    `${count} van de ${count + agreed} nagerekende totalen en gemiddelden ${plural(count, 'klopt', 'kloppen')} niet met de spellen.`,
  zeros: 'Een 0 telt als spel',
  zerosHint: (count, areGames) =>
    `In ${counted(count, 'cel', 'cellen')} staat een 0 zonder aantallen. Dat geldt als ${areGames ? 'een spel van 0 punten' : 'niet gespeeld'}.`,
  continued: (count) =>
    `${counted(count, 'rij', 'rijen')} zonder naam ${plural(count, 'krijgt', 'krijgen')} de naam erboven.`,
  byPlayer: 'De spellen in het bestand, per speler',
  withoutGames: 'Rijen zonder spellen',
  total: 'Totaal',
  average: (value) => value.toFixed(2).replace('.', ','),

  asItIs: 'Zo wordt het blad gelezen',
  tapHow: 'Tik op een rij, een kolom of een cel om te wijzigen wat die is.',
  sheetLabel: 'Blad',
  tab: (name, isHidden, isOn) => name + (isHidden ? ' (verborgen)' : isOn ? '' : ' (uit)'),
  hiddenSheets: (names) => `Verborgen, en daarom niet gelezen: ${names.join(', ')}.`,
  readSheet: 'Dit blad lezen',
  hidden: 'verborgen',
  upDown: ['Omhoog', 'Omlaag'],
  leftRight: ['Links', 'Rechts'],
  rowsOf: (first, last, count) => `Rij ${first}–${last} van ${count}`,
  goToRow: 'Ga naar rij',
  otherRole: 'Iets anders',
  asRead: 'Mijn keuze terugdraaien',
  rowRoles: {
    player: 'Spellen van een speler',
    header: 'Koppen',
    class: 'Hier begint een klasse',
    evening: 'Hier begint een avond',
    final: 'Hier begint de finale',
    sum: 'Optellingen',
    unused: 'Niet gebruikt',
  },
  marks: {
    game: 'spel',
    count: 'schijven',
    noGame: 'geen spel',
    name: 'naam',
    class: 'klasse',
    date: 'datum',
    sum: 'som',
    heading: 'kop',
    detail: 'gegeven',
    unused: 'ongebruikt',
    asked: 'vraag',
  },
  roles: {
    2: 'Schijven in de 2',
    3: 'Schijven in de 3',
    4: 'Schijven in de 4',
    1: 'Schijven in de 1',
    player: 'Speler',
    date: 'Datum',
    score: 'De enige score van de rij',
    game: 'Een spel',
    finalGame: 'Finalespel',
    class: 'Klasse',
    first: 'Voornaam',
    initials: 'Voorletters',
    infix: 'Tussenvoegsel',
    last: 'Achternaam',
    format: 'Spelvorm',
    event: 'Evenement',
    round: 'Ronde',
    number: 'Spelnummer',
    board: 'Baknummer',
    from: 'Vanaf spel',
    until: 'Tot en met spel',
    setUp: 'Opzet',
    evening: 'Avond',
    playerGames: 'Spellen van de speler in de kop',
    gameCount: 'Aantal spellen in het totaal',
    total: 'Totaal',
    average: 'Gemiddelde',
    extreme: 'Beste of slechtste spel',
    unused: 'Niet gebruikt',
  },
};

export const fileWords = inLanguage(english, dutch);
