import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');

export const dutch: Words = {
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
    'Par is het gemiddelde van een speler maal de spellen van de avond. Punten tellen zodra een speler een gemiddelde heeft.',
  points: 'Systeem',
  noPoints: 'Geen punten',
  systems: { overPar: 'Boven par', perGame: 'Per spel' },
  figures: {
    evenings: 'Avonden in een gemiddelde',
    decimals: 'Decimalen, omlaag afgerond',
    perGame: 'Punten per spel dat het haalt',
    overPar: 'Punten voor een avond boven par',
    perPoint: 'Per punt boven of onder par',
  },
  renewal: 'Een nieuw gemiddelde',
  renewals: { each: 'Elke avond', block: 'Per reeks' },
};
