import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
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
  needs: (name: string, points: number, wins: boolean) =>
    `${name ? `${name} needs` : 'You need'} ${counted(points, 'more point', 'more points')} to ${wins ? 'win' : 'take the lead'}.`,
  gamesWon: 'Games won against each other',
  drawn: (count: number) => `(${count} drawn)`,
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
  person: 'A person',
};

const dutch: typeof english = {
  start: 'Beginnen',
  rules: 'Regels',
  series: 'Serie',
  gamesEach: (count) => counted(count, 'spel', 'spellen'),
  about: {
    classic: '30 schijven, drie onderbeurten.',
    federation: 'Telt vanaf de voorkant van de poorten. Bonus bij een snelle 148.',
    '20-2': '20 schijven, twee onderbeurten, hooguit 100.',
    quick: '12 schijven, twee onderbeurten, hooguit 60.',
    practice: 'Geen score. Leg neer, sjoel en neem terug.',
  },
  turns: 'Om de beurt',
  turnAbout: { game: 'Per spel', round: 'Per onderbeurt', disc: 'Per schijf' },
  byLink:
    'Speel een spel en stuur de link met Delen. De ander bekijkt het, probeert het te verslaan en stuurt een link terug.',
  full: (most) => `Aan een wedstrijd doen hooguit ${most} spelers mee.`,
  totals: 'Tussenstand',
  needs: (name, points, wins) =>
    `${name ? `${name} heeft` : 'Je hebt'} nog ${counted(points, 'punt', 'punten')} nodig om ${wins ? 'te winnen' : 'voor te staan'}.`,
  gamesWon: 'Onderling gewonnen spellen',
  drawn: (count) => `(${count} gelijk)`,
  rematch: 'Revanche',
  finalStandings: 'Eindstand',
  sameName: (name) => `Twee spelers heten ${name}. Geef er één een andere naam.`,
  add: 'Speler erbij',
  remove: (seat) => `Speler ${seat} verwijderen`,
  nameOf: (seat) => `Naam van speler ${seat}`,
  playedBy: (seat) => `Speler ${seat} is`,
  aidOf: (seat) => `Hulp voor speler ${seat}`,
  player: (seat) => `Speler ${seat}`,
  computer: (seat) => `Computer ${seat}`,
  person: 'Mens',
};

export const matchWords = inLanguage(english, dutch);
