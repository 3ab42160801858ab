import { inLanguage } from '../shell/language/language.ts';
import { counted } from '../shell/language/numbers.ts';

const english = {
  tagline: 'One stone on two, and two on one.',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  level: 'Level',
  daily: 'Wall of the day',
  aboutDaily:
    'The same pile for everyone. Try as often as you like: the first wall that stands counts.',
  dayOpen: (date: string) => `${date}: to build`,
  dayDone: (date: string, score: number) => `${date}: done, ${score}`,
  noSuchDay: 'That day has no wall yet.',
  wrongTurn: (course: number, laid: number, instead: number) =>
    `It could still be finished until the ringed stone, ${laid} wide, in course ${course}. A stone ${instead} wide would have worked there.`,
  course: (course: number, of: number) => `Course ${course} of ${of}`,
  score: (score: number) => `Score ${score}`,
  best: (level: string, score: number) => `Best score, ${level.toLowerCase()}: ${score}`,
  pile: 'The pile',
  stone: (width: number, short: boolean) => `${short ? 'Short stone' : 'Stone'}, ${width} wide`,
  inStack: (count: number) => `${count} of these`,
  wall: (left: number, joints: number[]) =>
    `The wall. This course has ${left} to go. ${joints.length > 0 ? `Joints below at ${joints.join(', ')}.` : 'No joints below.'}`,
  pick: 'Pick a stone for the open course.',
  endsAt: (end: number) => `It would end at ${end}.`,
  closes: 'It would close the course.',
  tapAgain: 'Tap it again to lay it.',
  overrun: (by: number) => `It would stick out ${by} past the wall’s end.`,
  joint: (at: number) => `It would put a joint on the joint at ${at}.`,
  refused: (why: string) => `Not laid. ${why}`,
  noUndo: 'A closed course stays.',
  hint: 'Hint',
  hints: {
    lay: (width: number, score: number) =>
      `The wall can be finished, for ${score} at best. Next: a stone ${width} wide.`,
    undo: (count: number) =>
      `It cannot be finished from here. Undo ${counted(count, 'stone', 'stones')}.`,
    startAgain: 'This wall can no longer be finished. Press Pause, and then Start again.',
  },
  again: 'This pile again',
  another: 'Another wall',
  won: 'The wall stands. It will last for centuries.',
  lost: 'No stone will go. The wall stays unfinished.',
  gap: (gap: number) => `The gap is ${gap} wide.`,
  tooWide: (narrowest: number) => `The narrowest stone that is left is ${narrowest}.`,
  onJoints: (joints: number[]) =>
    `Each stone that is short enough would end on a joint, at ${joints.join(' or ')}.`,
  noStones: 'The pile is used up.',
  lookBack: 'See the wall',
  shareHow:
    'This link shares the pile, and not your wall. Whoever opens it builds from the same stones.',
  yours: 'Your score',
  possible: 'Best possible',
  badLink: 'This link is cut short or damaged.',
  longLink: (most: number) =>
    `This link is too long for a wall, which has ${most} characters at most.`,
  newerLink: 'This link is from a newer version. Update the app to open it.',
  help: [
    [
      'Stagger the joints',
      'Each course grows from the left, and must end exactly at the post. Where two stones meet, the course underneath must be solid.',
    ],
    [
      'Score',
      'A stone scores 10. A course with no short stone, the darker ones with a dot, earns 50 more. One stone is spare.',
    ],
  ],
  controls: {
    touch: [
      ['Tap a stone', 'to see where it would end, and again to lay it.'],
      ['Drag it to the wall', 'to lay it at once.'],
    ],
    mouse: [['Point at a stone', 'to see where it would end, and click to lay it.']],
    keys: [
      ['← →', 'Pick a stone. So does its width as a digit'],
      ['Enter', 'Lay it'],
      ['U', 'Undo'],
      ['H', 'Hint'],
    ],
  },
};

const dutch: typeof english = {
  tagline: 'Eén steen op twee, en twee op één.',
  levels: { easy: 'Makkelijk', medium: 'Gewoon', hard: 'Moeilijk' },
  level: 'Niveau',
  daily: 'Muur van de dag',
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
    undo: (count) => `Zo komt de muur niet af. Neem ${counted(count, 'steen', 'stenen')} terug.`,
    startAgain: 'Deze muur kan niet meer af. Druk op Pauze en dan op Opnieuw.',
  },
  again: 'Zelfde stapel',
  another: 'Nieuwe muur',
  won: 'De muur staat. Die gaat eeuwen mee.',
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

export const words = inLanguage(english, dutch);
