import { numbersIn } from '../../shell/language/numbers.ts';
import { refusals } from './dutch-refusals.ts';
import type { Words } from './english.ts';

const { counted, plural } = numbersIn('nl');

export const dutch: Words = {
  what: { games: 'Spellen', standings: 'Stand' },
  exportAs: (what, type) => `${what} als ${type}`,
  holds: {
    games: 'Een rij per spel. Op een ander toestel geïmporteerd geeft dat dit hele evenement.',
    standings: 'Een rij per speler, met scores en plaatsen, maar zonder aantallen en bakindeling.',
  },
  holdsAll: 'Een rij per spel, van alle evenementen.',

  import: 'Bestand importeren',
  paste: 'Cellen plakken',
  pasteHow: 'Kopieer de cellen in je spreadsheet, met hun koppen, en plak ze hier.',
  cells: 'Cellen',
  nothingPasted: 'Er is nog niets geplakt.',
  read: 'Inlezen',
  reading: 'Het bestand wordt gelezen…',
  refused: 'Er is niets geïmporteerd',
  refusals,
  unopened: 'Het bestand kon niet worden geopend.',
  close: 'Sluiten',

  nothingNew: 'Niets toe te voegen',
  add: (what) => `${what} toevoegen`,
  replace: (what) => `${what} verbeteren`,
  imported: (what) => `${what} geïmporteerd`,
  known: (count) =>
    `${counted(count, 'spel', 'spellen')} ${plural(count, 'staat', 'staan')} al op de lijst.`,
  carried: (count) =>
    `${counted(count, 'rij', 'rijen')} zonder datum ${plural(count, 'krijgt', 'krijgen')} de datum erboven.`,
  stray: (row, text) =>
    `De kolom met de spelvorm wordt niet gebruikt, want ‘${text}’ in rij ${row} is geen spelvorm.`,
  eventCount: (count) => `In het bestand staan ${count} evenementen.`,
  inFormats: (used) => `${plural(used.length, 'Spelvorm', 'Spelvormen')}: ${used.join(', ')}.`,
  needsDate: 'In het bestand staat niet wanneer er gespeeld is. Vul de datum in.',
  faulty: (count) =>
    `${counted(count, 'deel', 'delen')} van het bestand ${plural(count, 'is', 'zijn')} niet te lezen, en ${plural(count, 'wordt', 'worden')} overgeslagen. Zie hieronder.`,
  replaces: (count) =>
    `${counted(count, 'score', 'scores')} op dit toestel ${plural(count, 'wordt', 'worden')} vervangen door die uit het bestand.`,
  doubles: (names) =>
    `Op meer dan één rij: ${names}. Die rijen tellen samen als één speler. Zijn het naamgenoten, geef ze dan eerst in het bestand een eigen naam.`,
  leftOut: 'Overgeslagen',
  replaced: 'Vervangen',
  andMore: (count) => `En nog ${count}.`,

  eventName: 'Evenement',
  noEvent: 'Geen: losse spellen',
  order: '01/02 betekent',
  choose: 'Kies…',
  dayFirst: '1 februari',
  monthFirst: '2 januari',
  sheet: (name) => `Blad ‘${name}’`,
  columns: 'Zo wordt elke kolom gelezen',
  column: (letters) => `Kolom ${letters}`,
  unused: 'Niet gebruikt',
  roles: {
    2: 'Schijven in de 2',
    3: 'Schijven in de 3',
    4: 'Schijven in de 4',
    1: 'Schijven in de 1',
    player: 'Speler',
    date: 'Datum',
    score: 'Score, totaal',
    game: 'Eén spel',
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
  },
};
