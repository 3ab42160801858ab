import { inLanguage } from '../../shell/language/language.ts';

const english = {
  overall: 'Overall',
  noStandings: 'The standings appear with the first score.',
  team: 'Team',
  teams: 'Teams',
  pair: 'Pair',
  pairs: 'Pairs',
  players: 'Players',
  pool: 'Pool',
  pools: 'The pools together',
  placePoints: 'Place points',
  tieNotes: { shared: 'Ties share a place', highest: 'Ties go to the highest game' },
  sharedDrop: 'For dropped games, a player and their substitute count as one.',
  tooMany: (team: string, count: number, size: number): string =>
    `${team} has ${count} players. All but the first ${size} count only in games that one of those missed.`,
  dropped: (count: number): string =>
    count === 1 ? 'The worst game does not count.' : `The worst ${count} games do not count.`,

  opponent: 'Opponent',
  margin: 'Won by',
  undecided: 'Not yet known',
  gaveUp: 'gave up',
  playOff: 'play-off',
  byes: (names: string) => `Through without a match: ${names}.`,

  rota: 'Rota',
  rotaHow: 'For a rota, give the number of boards under Set-up, and add players.',
  games: ['Earlier games', 'Later games'] as [string, string],

  print: 'Print',
  paperOf: { results: 'Results', rota: 'The rota' },
  cards: 'Score cards',
  finalCards: 'Score cards for the final',
  cardsFor: (round: string) => `Score cards: ${round.toLowerCase()}`,
  inThe: (value: number) => `In ${value}`,
  against: (name: string) => `against ${name}`,
  playOffHeading: 'Play-off',

  projector: 'Projector',
  toEvent: 'To the event',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  hold: 'Stay on this page',
  fullScreen: 'Full screen',

  provisional: 'Provisional',
  highestGame: 'Highest game',
  personalBests: 'Personal bests',
  was: (score: number) => `was ${score}`,
  perfect: (score: number) => `A perfect ${score}`,
  rose: 'Up in the season',
  fromPlace: (from: number, to: number) => `from place ${from} to ${to}`,
  promoted: 'Up a class',
  fromClass: (from: string, to: string) => `from ${from} to ${to}`,
  others: (count: number) => `And ${count} more`,
};

const dutch: typeof english = {
  overall: 'Algemeen',
  noStandings: 'De stand verschijnt na de eerste score.',
  team: 'Team',
  teams: 'Teams',
  pair: 'Koppel',
  pairs: 'Koppels',
  players: 'Spelers',
  pool: 'Poule',
  pools: 'De poules samen',
  placePoints: 'Plaatspunten',
  tieNotes: {
    shared: 'Gelijke totalen delen een plaats',
    highest: 'Bij gelijke totalen wint het hoogste spel',
  },
  sharedDrop: 'Bij het afvallen van spellen gelden een speler en diens invaller als één.',
  tooMany: (team, count, size) =>
    `${team} heeft ${count} spelers. Wie niet bij de eerste ${size} hoort, telt alleen mee in spellen die een van hen miste.`,
  dropped: (count) =>
    count === 1
      ? 'Het laagste spel telt niet mee.'
      : `De laagste ${count} spellen tellen niet mee.`,

  opponent: 'Tegenstander',
  margin: 'Verschil',
  undecided: 'Nog niet bekend',
  gaveUp: 'opgegeven',
  playOff: 'barrage',
  byes: (names) => `Door zonder partij: ${names}.`,

  rota: 'Indeling',
  rotaHow: 'Geef voor een indeling bij Opzet het aantal bakken op, en voeg spelers toe.',
  games: ['Eerdere spellen', 'Latere spellen'],

  print: 'Afdrukken',
  paperOf: { results: 'Uitslag', rota: 'De bakindeling' },
  cards: 'Scorekaarten',
  finalCards: 'Scorekaarten voor de finale',
  cardsFor: (round) => `Scorekaarten: ${round.toLowerCase()}`,
  inThe: (value) => `Vak ${value}`,
  against: (name) => `tegen ${name}`,
  playOffHeading: 'Barrage',

  projector: 'Beamer',
  toEvent: 'Naar het evenement',
  previousPage: 'Vorige pagina',
  nextPage: 'Volgende pagina',
  hold: 'Op deze pagina blijven',
  fullScreen: 'Volledig scherm',

  provisional: 'Voorlopig',
  highestGame: 'Hoogste spel',
  personalBests: 'Persoonlijke records',
  was: (score) => `was ${score}`,
  perfect: (score) => `Een perfecte ${score}`,
  rose: 'Gestegen in het seizoen',
  fromPlace: (from, to) => `van plaats ${from} naar ${to}`,
  promoted: 'Een klasse hoger',
  fromClass: (from, to) => `van ${from} naar ${to}`,
  others: (count) => `En nog ${count}`,
};

export const resultWords = inLanguage(english, dutch);
