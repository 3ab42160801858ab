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
  notRenamed: 'The name could not be changed, and all is as it was. Try again.',
  merge: 'Merge',
  mergeWith: (name: string) => `Who is the same person as “${name}”?`,
  mergeQuestion: (from: string, into: string) => `Merge “${from}” into ${into}?`,
  mergeWarning: (from: string, into: string) =>
    `All games and records of “${from}” go to ${into}, on the score sheet too. This cannot be undone.`,
  haveMet: 'These two have played each other, so those matches will have one name twice.',
  mergeYes: 'Merge them',
  remove: 'Remove',
  removeQuestion: (name: string) => `Take ${name} off the list?`,
  removeWarning: 'Their games and records stay, and are theirs again if you add the same name.',
};

export type Words = typeof english;
