import { numbersIn } from '../shell/language/numbers.ts';

const { counted, plural } = numbersIn('en');

export const english = {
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

export type Words = typeof english;
