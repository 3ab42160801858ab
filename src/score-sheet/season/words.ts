import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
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
    'The target is a player’s average times the games of the evening. Points begin once a player has an average.',
  points: 'System',
  noPoints: 'No points',
  systems: { overPar: 'Over target', perGame: 'For each game' },
  figures: {
    evenings: 'Evenings in an average',
    decimals: 'Its decimals, rounded down',
    perGame: 'Points for a game that reaches it',
    overPar: 'Points for an evening over target',
    perPoint: 'For each point over or under target',
  },
  renewal: 'The average is set again',
  renewals: { each: 'Every evening', block: 'After that many' },
};

const dutch: typeof english = {
  empty: 'Nog geen spellen',
  emptyWhy:
    'Opkomst, gemiddelden en records verschijnen na het eerste evenement dat voor het seizoen telt.',
  allSeasons: 'Alle seizoenen',
  discs: 'Schijven',
  rankedBy: 'Op volgorde van',
  measures: { average: 'Gemiddelde', points: 'Punten', attended: 'Avonden', best: 'Beste spel' },
  bestEvening: 'Beste avond',
  toBeat: 'Te halen',
  after: (events) => `Na ${counted(events, 'avond', 'avonden')}`,
  from: (average) => `vanaf ${average}`,
  aboutFinals: 'Een finalespel telt alleen mee voor het beste spel.',
  realBoard: 'Op een echte bak',
  chart: (averages) => `Het gemiddelde per avond, de oudste eerst: ${averages}`,

  club: 'Clubregels',
  save: 'Bewaren',
  firstMonth: 'Een seizoen begint in',
  classes: 'Klassen',
  aboutClasses:
    'Een speler zit in de hoogste klasse waarvan het gemiddelde de grens haalt. Maak een naam leeg om die klasse te verwijderen.',
  addClass: 'Klasse toevoegen',
  classNumber: (number) => `Naam van klasse ${number}`,
  classFrom: (number) => `Ondergrens van klasse ${number}`,
  doubleClass: 'Twee klassen hebben dezelfde naam of dezelfde grens.',
  ownAverage: 'Punten tegen het eigen gemiddelde',
  aboutPoints:
    'Het doel is het gemiddelde van een speler maal de spellen van de avond. Punten tellen zodra een speler een gemiddelde heeft.',
  points: 'Systeem',
  noPoints: 'Geen punten',
  systems: { overPar: 'Boven het doel', perGame: 'Per spel' },
  figures: {
    evenings: 'Avonden in een gemiddelde',
    decimals: 'Decimalen, omlaag afgerond',
    perGame: 'Punten per spel dat het haalt',
    overPar: 'Punten voor een avond boven het doel',
    perPoint: 'Per punt boven of onder het doel',
  },
  renewal: 'Een nieuw gemiddelde',
  renewals: { each: 'Elke avond', block: 'Per reeks' },
};

export const seasonWords = inLanguage(english, dutch);
