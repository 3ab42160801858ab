import { inLanguage } from '../../shell/language/language.ts';
import { counted, plural } from '../../shell/language/numbers.ts';

const english = {
  button: 'Review',
  title: 'Where points were lost',
  outside: (count: number) => `${counted(count, 'disc', 'discs')} never went in`,
  uneven: 'Discs in the wrong compartments',
  lost: 'Points lost',
  missed: 'Slides that missed',
  misses: {
    short: 'Too soft',
    wide: 'Off the gate',
    rebounded: 'Too hard, and out again',
    blocked: 'Stopped by other discs',
    foul: 'In, and taken out again',
  },
  tips: {
    foul: 'Mind the rule of this game: such a disc does not count.',
    short: 'A little more power: three quarters is right.',
    wide: 'Line up first, and then keep your stroke straight.',
    rebounded: 'Ease off: an empty compartment throws a hard disc back.',
    blocked: 'When a gate is blocked or full, go for another.',
  },
};

const dutch: typeof english = {
  button: 'Terugblik',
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
    blocked: 'Tegen een andere schijf',
    foul: 'Erin, en er weer uit gehaald',
  },
  tips: {
    foul: 'Let op de regel van dit spel: zo’n schijf telt niet.',
    short: 'Iets meer kracht: driekwart is goed.',
    wide: 'Leg de schijf eerst goed en houd je beweging dan recht.',
    rebounded: 'Rustig aan: een leeg vak kaatst een harde schijf terug.',
    blocked: 'Zit een poort dicht of een vak vol, kies dan een andere poort.',
  },
};

export const reviewWords = inLanguage(english, dutch);
