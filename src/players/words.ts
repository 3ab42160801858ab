import { inLanguage } from '../shell/language/language.ts';
import { counted, plural } from '../shell/language/numbers.ts';

const english = {
  empty: 'Who plays here?',
  emptyWhy:
    'Each player has a colour, an aid and records of their own. Playing alone needs no name.',
  add: 'Add a player',
  full: (most: number) => `This device remembers ${most} players. Remove one first.`,
  unnamed: 'No name',
  aboutUnnamed: 'These games were played without a name. Merge gives them to a player.',
  guests: 'Guests',
  aboutGuests:
    'These games were played by guests. For a page of their own, add someone as a new player under Who is playing.',
  latest: 'Latest games',
  allGames: 'All games and charts',
  everyonesGames: 'Everyone’s games',
  playsWith: (aid: string) => `Plays with: ${aid}`,
  facts: { games: 'Games on screen', streak: 'Days in a row', rungs: 'Ladder', lessons: 'Lessons' },

  form: 'Lately',
  noGames: 'No finished game of sjoelen on the screen yet.',
  mean: (games: number, mean: string) =>
    plural(games, `${mean} in the last game.`, `${mean} on average in the last ${games} games.`),
  change: (isUp: boolean, by: string) => `That is ${by} ${isUp ? 'more' : 'less'} than before.`,
  habit: {
    title: 'Where the points go',
    looking: 'Looking back over the latest games…',
    failed: 'The latest games could not be looked at just now.',
    tooFew: (games: number) => `This shows once there are ${games} games to review.`,
    none: (games: number) => `No one thing keeps costing points in the last ${games} games.`,
    course: 'Points lost to this in each game, oldest first',
    notFound: 'Not in this game',
  },
  headToHead: 'Head to head',
  noRivals: 'Play a match, and each game counts here.',
  columns: ['Against', 'Won', 'Drawn', 'Lost'],
  quoridor: {
    company: (players: number): string => (players === 2 ? 'Two people' : 'Four players'),
    results: { won: 'Won', drawn: 'Drawn', lost: 'Lost' },
    apart: 'did not count for the others',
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
    `All games and records of “${from}” then count for ${into}. Real board keeps its own names. You can separate them again at any time.`,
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
    'Deze spellen zijn zonder naam gespeeld. Met Samenvoegen geef je ze aan een speler.',
  guests: 'Gasten',
  aboutGuests:
    'Deze spellen zijn door gasten gespeeld. Wie een eigen pagina wil, voeg je bij ‘Wie doet er mee’ toe als nieuwe speler.',
  latest: 'Laatste spellen',
  allGames: 'Alle spellen en grafieken',
  everyonesGames: 'Spellen van iedereen',
  playsWith: (aid) => `Speelwijze: ${aid}`,
  facts: { games: 'Spellen op scherm', streak: 'Dagen op rij', rungs: 'Ladder', lessons: 'Lessen' },

  form: 'De laatste tijd',
  noGames: 'Nog geen spel op het scherm uitgesjoeld.',
  mean: (games, mean) =>
    plural(
      games,
      `${mean} in het laatste spel.`,
      `gemiddeld ${mean} in de laatste ${games} spellen.`,
    ),
  change: (isUp, by) => `Dat is ${by} ${isUp ? 'meer' : 'minder'} dan daarvoor.`,
  habit: {
    title: 'Waar de punten blijven',
    looking: 'Bezig met terugblikken op de laatste spellen…',
    failed: 'De laatste spellen konden nu niet worden bekeken.',
    tooFew: (games) => `Dit verschijnt zodra er ${games} spellen met een terugblik zijn.`,
    none: (games) => `In de laatste ${games} spellen is er niets wat steeds punten kost.`,
    course: 'Wat dit per spel kostte, het oudste eerst',
    notFound: 'Niet in dit spel',
  },
  headToHead: 'Onderling',
  noRivals: 'Speel een wedstrijd, dan telt elk spel hier mee.',
  columns: ['Tegen', 'Winst', 'Gelijk', 'Verlies'],
  quoridor: {
    company: (players) => (players === 2 ? 'Twee spelers' : 'Vier spelers'),
    results: { won: 'Gewonnen', drawn: 'Gelijk', lost: 'Verloren' },
    apart: 'telde niet voor de anderen',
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
    teal: 'Zeegroen',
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
    `Alle spellen en records van ‘${from}’ tellen dan voor ${into}. Echte bak houdt zijn eigen namen. Je kunt ze altijd weer splitsen.`,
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
