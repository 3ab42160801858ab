import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
  start: 'Start',
  rules: 'Rules',
  series: 'Series',
  gamesEach: (count: number) => counted(count, 'game', 'games'),
  about: {
    classic: '30 discs, three rounds.',
    federation:
      'As at a club: a disc counts once past the front of its gate. A quick 148 earns bonus discs.',
    '20-2': '20 discs, two rounds, 100 at most.',
    quick: '12 discs, two rounds, 60 at most.',
    'triple-count':
      'Your score after round 1 counts three times, after round 2 twice, and after round 3 once.',
    switch:
      'Fill the 1, 2, 3 and 4 in that order, again and again: a disc in another is out until the next round.',
    'ten-pack':
      'Ten discs in one round count as usual, but one in the 1, two in the 2, three in the 3 and four in the 4 make 60.',
    'no-sides': 'A disc that touches a side before the gates is out until the next round.',
    position: 'Eight discs lie in the way and you slide eight more: all that go in count.',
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
  addComputer: '+ Computer',
  addGuest: '+ Guest',
  guest: (name: string) => `${name} (guest)`,
  pickNames: 'Tap or type the names of all who play.',
  headStart: {
    name: 'Head start',
    even: 'You are evenly matched.',
    notYet:
      'Once everyone has played this game under their own name, the weaker can get a head start.',
    of: (points: number) => `head start ${points}`,
  },
  remove: (name: string) => `Remove ${name}`,
  playedBy: (seat: number) => `Player ${seat} is`,
  player: (seat: number) => `Player ${seat}`,
};

const dutch: typeof english = {
  start: 'Beginnen',
  rules: 'Regels',
  series: 'Hoeveel spellen',
  gamesEach: (count) => counted(count, 'spel', 'spellen'),
  about: {
    classic: '30 schijven, drie rondes.',
    federation:
      'Zoals op de club: een schijf telt al voorbij de voorkant van de poort. Bonus bij een snelle 148.',
    '20-2': '20 schijven, twee rondes, hooguit 100.',
    quick: '12 schijven, twee rondes, hooguit 60.',
    'triple-count':
      'Je score na ronde 1 telt drie keer, na ronde 2 twee keer en na ronde 3 één keer.',
    switch:
      'Vul de 1, 2, 3 en 4 steeds op volgorde: een schijf in een ander vak gaat eruit tot de volgende ronde.',
    'ten-pack':
      'Tien schijven in één ronde tellen gewoon, maar één in de 1, twee in de 2, drie in de 3 en vier in de 4 is 60.',
    'no-sides':
      'Een schijf die vóór de poorten een zijkant raakt, gaat eruit tot de volgende ronde.',
    position:
      'Acht schijven liggen in de weg en jij sjoelt er nog acht: alles wat erin gaat, telt.',
    practice: 'Geen score. Leg neer, sjoel en neem terug.',
  },
  turns: 'Om de beurt',
  turnAbout: { game: 'Per spel', round: 'Per ronde', disc: 'Per schijf' },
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
  addComputer: '+ Computer',
  addGuest: '+ Gast',
  guest: (name) => `${name} (gast)`,
  pickNames: 'Tik of typ de namen van wie meedoen.',
  headStart: {
    name: 'Voorsprong',
    even: 'Jullie zijn even sterk.',
    notYet:
      'Heeft iedereen dit spel eens op eigen naam gespeeld, dan kan de zwakkere een voorsprong krijgen.',
    of: (points) => `voorsprong ${points}`,
  },
  remove: (name) => `${name} weghalen`,
  playedBy: (seat) => `Speler ${seat} is`,
  player: (seat) => `Speler ${seat}`,
};

export const matchWords = inLanguage(english, dutch);
