import { numbersIn } from '../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted, plural } = numbersIn('nl');

export const dutch: Words = {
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
