import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted, plural } = numbersIn('nl');

export const dutch: Words = {
  missed: {
    short: 'Te kort: er is meer kracht nodig.',
    shortStroke: 'Te kort: veeg sneller, of trek verder.',
    wide: 'Ernaast: leg hem goed, en houd het recht.',
    leans: 'Ernaast. Mik op een poort: de bak loopt wel scheef.',
    rebounded: 'Te hard: hij kwam er weer uit.',
    blocked: 'Er lag een schijf in de weg.',
    stalled: 'Veeg sneller, en laat al vegend los.',
  },
  offers: {
    aid: 'Het is even wennen. Wil je hulp?',
    no: 'Nee, dank je',
    outgrown: 'Boven de 140! Klaar om zonder hulp te spelen?',
    freeHand: 'Probeer Vrije hand',
    freeHandTaken: 'Je volgende spel is met Vrije hand.',
  },
  review: {
    button: 'Analyse',
    title: 'Waar je punten liet liggen',
    outside: (count) =>
      `${counted(count, 'schijf', 'schijven')} ${plural(count, 'ging', 'gingen')} er niet in`,
    uneven: 'Schijven in het verkeerde vak',
    lost: 'Gemiste punten',
    missed: 'Gemiste worpen',
    misses: {
      short: 'Te zacht',
      wide: 'Naast de poort',
      rebounded: 'Te hard, en er weer uit',
      blocked: 'Gestuit op andere schijven',
    },
    tips: {
      short: 'Iets meer kracht: driekwart is goed.',
      wide: 'Leg de schijf eerst goed en houd je beweging dan recht.',
      rebounded: 'Rustig aan: een leeg vak kaatst een harde schijf terug.',
      blocked: 'Zit een poort dicht of een vak vol, kies dan een andere poort.',
    },
  },
  help: {
    slide: [
      'Veeg, of trek terug',
      'Leg de schijf goed en beweeg recht: hij volgt jouw lijn. Driekwart kracht is goed. Bij Opties staan twee soorten hulp.',
    ],
    line: [
      'Voorbij de poortenbalk',
      'Een schijf telt als hij helemaal achter de balk ligt, en krijgt dan een groen hart. De rest komt terug, drie onderbeurten lang.',
    ],
    sets: [
      'Maak sets',
      'Eén schijf in elk vak is een set van 20 punten. Elke andere schijf telt voor het cijfer van zijn vak. Het maximum is 148.',
    ],
    touch: [
      ['Sleep de schijf opzij', 'naar zijn plek.'],
      ['Veeg naar voren', 'en de schijf krijgt je richting en vaart.'],
      ['Of trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
      ['Tik op een poort', 'om de schijf ervoor te leggen, als je met Richthulp speelt.'],
    ],
    mouse: [
      ['Sleep de schijf opzij', 'naar zijn plek.'],
      ['Trek terug,', 'waar je maar wilt, en laat los. Toch niet? Ga terug naar waar je begon.'],
    ],
    keys: [
      ['← →', 'positie'],
      ['1 t/m 4', 'een poort'],
      ['↑ ↓', 'kracht'],
      ['A S D', 'links, recht, rechts'],
      ['Shift', 'kleine stapjes'],
      ['Spatie', 'sjoelen'],
      ['L', 'laatste worp herhalen'],
      ['G', 'lijn van de coach'],
      ['P', 'pauze'],
      ['R', 'opnieuw'],
    ],
  },
};
