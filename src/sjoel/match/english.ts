import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

export const english = {
  start: 'Start',
  rules: 'Rules',
  series: 'Series',
  gamesEach: (count: number) => counted(count, 'game', 'games'),
  about: {
    classic: '30 discs, three rounds.',
    federation: 'In once past the front of the gates. A quick 148 earns bonus discs.',
    '20-2': '20 discs, two rounds, 100 at most.',
    quick: '12 discs, two rounds, 60 at most.',
    practice: 'No score. Place discs, slide, and undo.',
  },
  turns: 'Turns',
  turnAbout: { game: 'A whole game', round: 'By round', disc: 'By disc' },
  byLink:
    'Play a game, and send its link with Share. The other player sees it, tries to beat it, and sends a link back.',
  full: (most: number) => `A match has room for ${most} players.`,
  totals: 'Totals so far',
  rematch: 'Rematch',
  finalStandings: 'Final standings',
  sameName: (name: string) => `Two players are called ${name}. Give one another name.`,
  add: 'Add a player',
  remove: (seat: number) => `Remove player ${seat}`,
  nameOf: (seat: number) => `Name of player ${seat}`,
  playedBy: (seat: number) => `Player ${seat} is`,
  aidOf: (seat: number) => `Aid of player ${seat}`,
  player: (seat: number) => `Player ${seat}`,
  computer: (seat: number) => `Computer ${seat}`,
  levels: [
    'A person',
    'Computer: family',
    'Computer: village',
    'Computer: national',
    'Computer: champion',
  ],
};

export type Words = typeof english;
