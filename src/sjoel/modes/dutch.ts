import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');

const lessons: Words['lessons']['each'] = {
  reach: {
    title: 'Ver genoeg',
    goal: 'Sjoel een schijf in de 3.',
    how: 'Met driekwart kracht kom je er. Veel minder is te kort, en met volle kracht komt hij er weer uit.',
  },
  steady: {
    title: 'Nog eens zo',
    goal: 'Sjoel drie schijven in de 4.',
    how: 'Het streepje in de ring is je vorige kracht. Lukt een worp, doe hem dan precies zo over.',
  },
  nudge: {
    title: 'Het duwtje',
    goal: 'Tik de vastliggende schijf de 3 in.',
    how: 'Een schijf in de poort is een makkelijk doel. Bijna elke tik stuurt hem erdoor.',
  },
  cut: {
    title: 'Schuin raken',
    goal: 'Stuur de schijf die bij de poort ligt de 4 in.',
    how: 'Een schijf gaat weg van waar je hem raakt. Raak deze aan de rechterkant.',
  },
  around: {
    title: 'Eromheen',
    goal: 'Sjoel een schijf in de 4.',
    how: 'De rechte weg zit dicht. Begin ruim links en sjoel schuin.',
  },
  jam: {
    title: 'Een verstopte poort',
    goal: 'Sjoel een schijf in de 3.',
    how: 'Maak de poort vrij met één harde schijf. Ga er dan met de volgende in.',
  },
  railTwo: {
    title: 'Via de linkerkant',
    goal: 'Sjoel een schijf via de kant in de 2.',
    how: 'Raak de kant zo’n halve meter voor de poorten. Die vangt een flink deel van je afwijking op.',
  },
  railOne: {
    title: 'Via de rechterkant',
    goal: 'Sjoel een schijf via de kant in de 1.',
    how: 'Begin een handbreedte van de kant. Deze is stroef, dus raak hem vroeg.',
  },
  lean: {
    title: 'De bak lezen',
    goal: 'Sjoel een schijf in de 3.',
    how: 'Deze bak loopt scheef. Sjoel een proefschijf, kijk hoe het spoor buigt, en begin zoveel naar de andere kant.',
  },
  leanSet: {
    title: 'Een set op een scheve bak',
    goal: 'Sjoel een schijf in elk vak.',
    how: 'Een andere bak loopt anders. Wat je bij één poort vindt, geldt voor alle vier.',
  },
  set: {
    title: 'De ontbrekende schijf',
    goal: 'Haal 60.',
    how: 'Tel de vakken. De schijf die een set volmaakt is meer waard dan een 4.',
  },
  lastTwo: {
    title: 'De laatste twee',
    goal: 'Haal 120.',
    how: 'Twee in de 4 leveren 8 punten op. Zoek de twee die meer opleveren.',
  },
};

export const dutch: Words = {
  boards: {
    board: 'Bak',
    number: 'Nummer van de bak',
    kinds: { classic: 'Klassieke bak', one: 'Wedstrijdbak', tour: 'Rondgang vanaf bak' },
    about: {
      classic: '',
      one: 'Elke wedstrijdbak loopt anders.',
      tour: 'Elk spel is op de volgende wedstrijdbak.',
    },
    badNumber: (highest) => `Het nummer van een bak is een heel getal van 1 tot en met ${highest}.`,
  },
  trials: {
    name: 'Proefschijven',
    offer: 'Deze bak loopt wat scheef.',
    yes: (count) => `${count} proefschijven`,
    no: 'Nee, dank je',
    next: (disc, of) => `Proefschijf ${disc} van ${of}. Die telt niet mee.`,
    over: 'Nu telt het.',
  },
  unknown: 'Die dag, trede of les bestaat niet, of is nog niet open.',
  aboutDaily:
    'Twintig schijven en twee onderbeurten, voor iedereen op dezelfde bak. Je eerste uitslag telt.',
  ladder: {
    about: 'Twee spellen tegen elk, op twee bakken. Win om de volgende te treffen.',
    name: 'Ladder',
    opponents: [
      ['Keukentafel', 'Neemt de eerste de beste poort.'],
      ['Campingkampioen', 'Sjoelt alles hard.'],
      ['Stamgast', 'Gaat voor het hoogste cijfer.'],
      ['Dorpshuis', 'Een zachte hand, nooit harder dan nodig.'],
      ['Clubavond', 'Rechtdoor, en telt altijd de sets.'],
      ['Streekkampioen', 'Speelt de 2 en de 1 via de kant.'],
      ['Hoofdklasse', 'Sjoelt om alles heen wat in de weg ligt.'],
      ['Landelijke finale', 'Kent elke worp, met elke kracht.'],
    ],
    mean: (score) => `Gemiddeld ${score}.`,
    beaten: 'Verslagen',
    locked: 'Op slot',
    won: (next) => `Deze trede is van jou. Hierna: ${next}.`,
    top: 'Je hebt de hele ladder beklommen!',
    lost: 'Je klimt alleen met een hoger totaal.',
  },
  lessons: {
    each: lessons,
    name: 'Lessen',
    practice: 'Oefenen',
    done: 'Gehaald',
    discs: (count) => `Je hebt ${counted(count, 'schijf', 'schijven')}.`,
    begin: 'Proberen',
    watch: 'Doe het voor',
    again: 'Nog eens',
    next: 'Volgende les',
    verdicts: { passed: 'Goed gedaan!', failed: 'Nog niet', shown: 'Zo gaat het' },
  },
};
