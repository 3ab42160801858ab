import type { Words } from './english.ts';
import { numbersIn } from '../shell/language/numbers.ts';

const { counted } = numbersIn('nl');

const stones = (count: number): string => counted(count, 'steen', 'stenen');

export const dutch: Words = {
  tagline: 'Eén steen op twee, en twee op één.',
  levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk' },
  level: 'Niveau',
  daily: 'Dagmuur',
  aboutDaily:
    'Voor iedereen dezelfde stapel. Probeer het zo vaak je wilt: de eerste muur die staat, telt.',
  dayOpen: (date) => `${date}: te bouwen`,
  dayDone: (date, score) => `${date}: af, ${score}`,
  noSuchDay: 'Die dag heeft nog geen muur.',
  wrongTurn: (course, laid, instead) =>
    `Tot de omlijnde steen (${laid} breed, laag ${course}) kon de muur nog af. Met een steen van ${instead} was het daar wel gelukt.`,
  course: (course, of) => `Laag ${course} van ${of}`,
  score: (score) => `Score ${score}`,
  best: (level, score) => `Record, ${level.toLowerCase()}: ${score}`,
  pile: 'De stapel',
  stone: (width, short) => `${short ? 'Korte steen' : 'Steen'}, ${width} breed`,
  inStack: (count) => `${count} van deze`,
  wall: (left, joints) =>
    `De muur. In deze laag is nog ${left} te gaan. ${joints.length > 0 ? `Voegen eronder op ${joints.join(', ')}.` : 'Geen voegen eronder.'}`,
  pick: 'Kies een steen voor de open laag.',
  endsAt: (end) => `Hij zou op ${end} eindigen.`,
  closes: 'Hij zou de laag afmaken.',
  tapAgain: 'Tik nog eens om hem te leggen.',
  overrun: (by) => `Hij zou ${by} buiten de muur uitsteken.`,
  joint: (at) => `Dan komt er op ${at} een voeg boven een voeg.`,
  refused: (why) => `Niet gelegd. ${why}`,
  noUndo: 'Een volle laag blijft liggen.',
  hint: 'Hint',
  hints: {
    lay: (width, score) =>
      `De muur kan af, voor hooguit ${score} punten. Nu: een steen van ${width} breed.`,
    undo: (count) => `Zo komt de muur niet af. Neem ${stones(count)} terug.`,
    startAgain: 'Deze muur kan niet meer af. Begin opnieuw met de stapel.',
  },
  again: 'Zelfde stapel',
  another: 'Nieuwe muur',
  won: 'De muur staat. Hij zal je overleven.',
  lost: 'Geen steen past meer. De muur komt niet af.',
  gap: (gap) => `Het gat is ${gap} breed.`,
  tooWide: (narrowest) => `De smalste steen die over is, is ${narrowest}.`,
  onJoints: (joints) =>
    `Elke steen die kort genoeg is, eindigt op een voeg, op ${joints.join(' of ')}.`,
  noStones: 'De stapel is op.',
  lookBack: 'Bekijk de muur',
  shareHow:
    'Deze link deelt de stapel, en niet jouw muur. Wie hem opent, bouwt met dezelfde stenen.',
  yours: 'Jouw score',
  possible: 'Hoogst haalbaar',
  badLink: 'Deze link is afgebroken of beschadigd.',
  longLink: (most) => `Deze link is te lang voor een muur, want die heeft hooguit ${most} tekens.`,
  newerLink: 'Deze link komt uit een nieuwere versie. Werk de app bij om hem te openen.',
  help: [
    [
      'Laat de voegen verspringen',
      'Elke laag groeit vanaf links en moet precies bij de paal eindigen. Waar twee stenen elkaar raken, mag in de laag eronder geen voeg zitten.',
    ],
    [
      'Score',
      'Een steen is 10 punten waard. Een laag zonder korte stenen (donker, met een stip) levert 50 extra op. Er blijft één steen over.',
    ],
  ],
  controls: {
    touch: [
      ['Tik op een steen', 'om te zien waar hij eindigt, en nog eens om hem te leggen.'],
      ['Sleep hem naar de muur', 'om hem meteen te leggen.'],
    ],
    mouse: [['Wijs een steen aan', 'om te zien waar hij eindigt, en klik om hem te leggen.']],
    keys: [
      ['← →', 'Een steen kiezen. Dat kan ook met zijn breedte als cijfer'],
      ['Enter', 'Leggen'],
      ['U', 'Terugnemen'],
      ['H', 'Hint'],
    ],
  },
};
