import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

export const english = {
  empty: 'No games yet',
  emptyWhy:
    'Attendance, averages and bests appear with the first event that counts for the season.',
  allSeasons: 'All seasons',
  discs: 'Discs',
  rankedBy: 'Ranked by',
  measures: { average: 'Average', points: 'Points', attended: 'Evenings', best: 'Best game' },
  bestEvening: 'Best evening',
  toBeat: 'To beat',
  after: (events: number) => `After ${counted(events, 'evening', 'evenings')}`,
  from: (average: string) => `from ${average}`,
  aboutFinals: 'A game in a final counts only for the best game.',
  realBoard: 'On a real board',
  chart: (averages: string) => `The average of each evening, oldest first: ${averages}`,

  club: 'Club rules',
  save: 'Save',
  firstMonth: 'A season begins in',
  classes: 'Classes',
  aboutClasses:
    'A player is in the highest class whose limit their average reaches. Empty a name to remove that class.',
  addClass: 'Add a class',
  classNumber: (number: number) => `Name of class ${number}`,
  classFrom: (number: number) => `Least average in class ${number}`,
  doubleClass: 'Two classes have the same name or the same limit.',
  ownAverage: 'Points against one’s own average',
  aboutPoints:
    'Par is a player’s average times the games of the evening. Points begin once a player has an average.',
  points: 'System',
  noPoints: 'No points',
  systems: { overPar: 'Over par', perGame: 'For each game' },
  figures: {
    evenings: 'Evenings in an average',
    decimals: 'Its decimals, rounded down',
    perGame: 'Points for a game that reaches it',
    overPar: 'Points for an evening over par',
    perPoint: 'For each point over or under par',
  },
  renewal: 'The average is set again',
  renewals: { each: 'Every evening', block: 'After that many' },
};

export type Words = typeof english;
