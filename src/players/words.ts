import { inLanguage } from '../shell/language/language.ts';
import { counted, plural } from '../shell/language/numbers.ts';

const english = {
  empty: 'Who plays here?',
  emptyWhy:
    'Each player has a colour, an aid and records of their own. Playing alone needs no name.',
  add: 'Add a player',
  full: (most: number) => `This device remembers ${most} players. Remove one first.`,
  unnamed: 'No name',
  aboutUnnamed:
    'These were played while nobody was picked. They can be merged into a player who has been added.',
  guests: 'Guests',
  aboutGuests:
    'These were played in a match, from a seat that was given no name. Type a name there to give someone a page of their own.',
  latest: 'Latest games',
  allGames: 'All games and charts',
  everyonesGames: 'Everyone’s games',
  playsWith: (aid: string) => `Plays with: ${aid}`,
  facts: { games: 'Games', streak: 'Daily boards in a row', rungs: 'Ladder', lessons: 'Lessons' },

  form: 'Form',
  noGames: 'No finished game of sjoelen yet.',
  mean: (games: number, mean: string) =>
    plural(games, `${mean} in the last game.`, `${mean} on average in the last ${games} games.`),
  change: (isUp: boolean, by: string) => `That is ${by} ${isUp ? 'more' : 'less'} than before.`,
  headToHead: 'Head to head',
  noRivals: 'Play a match, and each game counts here.',
  columns: ['Against', 'Won', 'Drawn', 'Lost'],
  quoridor: {
    level: (level: number) => `Level ${level}`,
    company: (players: number): string => (players === 2 ? 'Two people' : 'Four players'),
    results: { won: 'Won', drawn: 'Drawn', lost: 'Lost' },
    apart: 'did not count in its room',
    moves: (count: number) => counted(count, 'move', 'moves'),
  },

  edit: 'Change',
  changeOf: (name: string) => `Change ${name}`,
  name: 'Name',
  aid: 'Aid',
  colour: 'Colour',
  colours: {
    green: 'Green',
    red: 'Red',
    blue: 'Blue',
    orange: 'Orange',
    purple: 'Purple',
    pink: 'Pink',
    teal: 'Teal',
    black: 'Black',
  },
  save: 'Save',
  saving: 'Saving…',
  cancel: 'Cancel',
  noName: 'A player needs a name.',
  taken: (name: string) =>
    `${name} is on the list already. For one person with two names, use Merge.`,
  merge: 'Merge',
  mergeWith: (name: string) => `Who is the same person as “${name}”?`,
  mergeQuestion: (from: string, into: string) => `Merge “${from}” into ${into}?`,
  mergeWarning: (from: string, into: string) =>
    `All games and records of “${from}” then count for ${into}. The score sheet keeps its own names. You can separate them again at any time.`,
  mergeYes: 'Merge them',
  merged: 'Merged in',
  aboutMerged:
    'Separating gives each the games that were played under their own name. Games played since the merger stay here.',
  fromBackup: (name: string) => `${name} (same name in a backup)`,
  separate: 'Separate',
  separateOf: (name: string) => `Separate ${name}`,
  remove: 'Remove',
  removeQuestion: (name: string) => `Take ${name} off the list?`,
  removeWarning:
    'Their games and records stay, and are theirs again if you add the same name as a new player.',
};

const dutch: typeof english = {
  empty: 'Wie spelen hier?',
  emptyWhy: 'Elke speler heeft een eigen kleur, hulp en records. Alleen spelen kan zonder naam.',
  add: 'Speler erbij',
  full: (most) => `Dit toestel onthoudt ${most} spelers. Verwijder er eerst een.`,
  unnamed: 'Zonder naam',
  aboutUnnamed:
    'Gespeeld toen niemand gekozen was. Je kunt dit samenvoegen met een speler die is toegevoegd.',
  guests: 'Gasten',
  aboutGuests:
    'Gespeeld in een wedstrijd, op een plek waar geen naam was ingevuld. Vul daar een naam in om iemand een eigen pagina te geven.',
  latest: 'Laatste spellen',
  allGames: 'Alle spellen en grafieken',
  everyonesGames: 'Spellen van iedereen',
  playsWith: (aid) => `Speelt met: ${aid}`,
  facts: { games: 'Spellen', streak: 'Dagbakken op rij', rungs: 'Ladder', lessons: 'Lessen' },

  form: 'Vorm',
  noGames: 'Nog geen potje sjoelen uitgespeeld.',
  mean: (games, mean) =>
    plural(
      games,
      `${mean} in het laatste spel.`,
      `gemiddeld ${mean} in de laatste ${games} spellen.`,
    ),
  change: (isUp, by) => `Dat is ${by} ${isUp ? 'meer' : 'minder'} dan daarvoor.`,
  headToHead: 'Onderling',
  noRivals: 'Speel een wedstrijd, dan telt elk spel hier mee.',
  columns: ['Tegen', 'Winst', 'Gelijk', 'Verlies'],
  quoridor: {
    level: (level) => `Niveau ${level}`,
    company: (players) => (players === 2 ? 'Twee spelers' : 'Vier spelers'),
    results: { won: 'Gewonnen', drawn: 'Remise', lost: 'Verloren' },
    apart: 'telde niet in de kamer',
    moves: (count) => counted(count, 'zet', 'zetten'),
  },

  edit: 'Wijzigen',
  changeOf: (name) => `${name} wijzigen`,
  name: 'Naam',
  aid: 'Hulp',
  colour: 'Kleur',
  colours: {
    green: 'Groen',
    red: 'Rood',
    blue: 'Blauw',
    orange: 'Oranje',
    purple: 'Paars',
    pink: 'Roze',
    teal: 'Petrol',
    black: 'Zwart',
  },
  save: 'Bewaren',
  saving: 'Bezig met bewaren…',
  cancel: 'Annuleren',
  noName: 'Een speler heeft een naam nodig.',
  taken: (name) =>
    `${name} staat al op de lijst. Kies Samenvoegen voor één persoon met twee namen.`,
  merge: 'Samenvoegen',
  mergeWith: (name) => `Wie is dezelfde als ‘${name}’?`,
  mergeQuestion: (from, into) => `‘${from}’ samenvoegen met ${into}?`,
  mergeWarning: (from, into) =>
    `Alle spellen en records van ‘${from}’ tellen dan voor ${into}. De scorelijst houdt zijn eigen namen. Je kunt ze altijd weer splitsen.`,
  mergeYes: 'Voeg samen',
  merged: 'Samengevoegd',
  aboutMerged:
    'Na het splitsen heeft ieder weer de spellen die onder de eigen naam zijn gespeeld. Wat sinds het samenvoegen is gespeeld, blijft hier.',
  fromBackup: (name) => `${name} (zelfde naam in een reservekopie)`,
  separate: 'Splitsen',
  separateOf: (name) => `Splitsen: ${name}`,
  remove: 'Verwijderen',
  removeQuestion: (name) => `${name} van de lijst halen?`,
  removeWarning:
    'De spellen en records blijven, en zijn er weer als je dezelfde naam als nieuwe speler toevoegt.',
};

export const words = inLanguage(english, dutch);
