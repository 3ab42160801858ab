import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');

export const dutch: Words = {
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
  levels: [
    'Mens',
    'Computer: gezin',
    'Computer: dorp',
    'Computer: landelijk',
    'Computer: kampioen',
  ],
};
