import { VALUES } from '../../../worker/sjoel/board.ts';
import type { Uncounted } from '../../../worker/sjoel/lesson-judge.ts';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const lessons: Record<LessonId, { title: string; goal: string; how: string }> = {
  reach: {
    title: 'Far enough',
    goal: 'Put a disc in the 3.',
    how: 'Three quarters power gets there. Much less stops short, and full power comes back out.',
  },
  steady: {
    title: 'The same again',
    goal: 'Put three discs in the 4.',
    how: 'The notch in the ring is your last power. When a slide works, repeat it.',
  },
  straight: {
    title: 'Straight ahead',
    goal: 'Put two discs in the 3.',
    how: 'Start on the dot, and move your finger along the board. If discs keep missing on one side, you pull to that side.',
  },
  rhythm: {
    title: 'Keep the beat',
    goal: 'Put four discs in, to the beat.',
    how: 'Slide each time the ring closes on your disc, while the last one still moves. Any gate will do.',
  },
  nudge: {
    title: 'The nudge',
    goal: 'Push the stuck disc into the 3.',
    how: 'A disc in a gate is an easy target. Almost any knock sends it through.',
  },
  cut: {
    title: 'The cut',
    goal: 'Send the disc that lies by the gate into the 4.',
    how: 'A disc goes away from where it is struck. Hit this one on its right side.',
  },
  around: {
    title: 'Round the blocker',
    goal: 'Put a disc in the 4.',
    how: 'The straight way is shut. Start from the dot of the 3, and slide at a slant.',
  },
  jam: {
    title: 'A jammed gate',
    goal: 'Put a disc in the 3.',
    how: 'Clear the gate with one hard disc, on the outer edge of the jam. Then go in with the next.',
  },
  railTwo: {
    title: 'Off the left rail',
    goal: 'Put a disc in the 2, off the rail.',
    how: 'Touch the rail about half a metre before the gates. It takes out much of your error.',
  },
  railOne: {
    title: 'Off the right rail',
    goal: 'Put a disc in the 1, off the rail.',
    how: 'Start a hand’s width from the rail. This one is dull, so meet it early.',
  },
  lean: {
    title: 'Reading a board',
    goal: 'Put a disc in the 3.',
    how: 'This board leans. Slide a trial disc, see which way its trace bends, and start that much to the other side.',
  },
  leanSet: {
    title: 'A set on a slope',
    goal: 'Put a disc in each compartment.',
    how: 'Another board, another lean. What you find at one gate holds for all four.',
  },
  set: {
    title: 'The missing disc',
    goal: 'Reach 60.',
    how: 'Count the compartments. The disc that completes a set is worth more than a 4.',
  },
  lastTwo: {
    title: 'The last two',
    goal: 'Reach 120.',
    how: 'Two in the 4 would bring 8 points. Find the two that bring more.',
  },
  order: {
    title: 'Which gate first?',
    goal: 'Get to three sets.',
    how: 'Fill the emptiest compartment first, while the way to it is open. A slide for the 4 can knock the loose disc in front of it.',
  },
};

const dutchLessons: typeof lessons = {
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
  straight: {
    title: 'Rechtdoor',
    goal: 'Sjoel twee schijven in de 3.',
    how: 'Begin op de stip, en beweeg je vinger recht langs de bak. Mis je steeds aan één kant, dan trek je naar die kant.',
  },
  rhythm: {
    title: 'In de maat',
    goal: 'Sjoel vier schijven erin, op de maat.',
    how: 'Sjoel telkens als de kring om je schijf sluit, terwijl de vorige nog glijdt. Elke poort is goed.',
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
    how: 'De rechte weg zit dicht. Begin op de stip van de 3 en sjoel schuin.',
  },
  jam: {
    title: 'Een verstopte poort',
    goal: 'Sjoel een schijf in de 3.',
    how: 'Maak de poort vrij met één harde schijf, tegen de buitenkant van de twee. Ga er dan met de volgende in.',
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
  order: {
    title: 'Welke poort eerst?',
    goal: 'Kom op drie sets.',
    how: 'Vul eerst het leegste vak, zolang de weg erheen vrij is. Een worp naar de 4 kan de losse schijf ervoor tikken.',
  },
};

type Reasons = Record<Uncounted['why'], (value: number) => string>;

const english = {
  each: lessons,
  name: 'Learn',
  groups: {
    hand: 'Power and rhythm',
    discs: 'Discs in the way',
    board: 'Rail and lean',
    sets: 'Making sets',
  },
  practice: 'Practice',
  done: 'Done',
  discs: (count: number) => `You have ${counted(count, 'disc', 'discs')}.`,
  lent: (aid: string) => `For this lesson only: ${aid}.`,
  progress: (count: number, of: number) => `${count} of ${of} done.`,
  /** Each is given the compartment's value. */
  uncounted: {
    elsewhere: (value) => `A disc in the ${value} does not count in this lesson.`,
    spare: (value) => `The ${value} had enough discs already.`,
    notLaid: () => 'Your own disc does not count: only the one that lay there.',
    noRail: () => 'In, but not off the rail, so it does not count.',
    early: () => 'In, but too quick for the beat, so it does not count.',
    late: () => 'In, but too slow for the beat, so it does not count.',
  } as Reasons,
  staysDrawn: 'The line stays on the board for your own try.',
  begin: 'Try it',
  watch: 'Show me',
  again: 'Try again',
  next: 'Next lesson',
  verdicts: { passed: 'Well done!', failed: 'Not this time', shown: 'That is how it goes' },
};

const dutch: typeof english = {
  each: dutchLessons,
  name: 'Leren',
  groups: {
    hand: 'Kracht en ritme',
    discs: 'Schijven in de weg',
    board: 'De kant en een scheve bak',
    sets: 'Sets maken',
  },
  practice: 'Oefenen',
  done: 'Gehaald',
  discs: (count) => `Je hebt ${counted(count, 'schijf', 'schijven')}.`,
  lent: (aid) => `Alleen in deze les: ${aid}.`,
  progress: (count, of) => `${count} van ${of} gelukt.`,
  uncounted: {
    elsewhere: (value) => `Een schijf in de ${value} telt in deze les niet.`,
    spare: (value) => `De ${value} had al genoeg schijven.`,
    notLaid: () => 'Je eigen schijf telt niet: alleen die er al lag.',
    noRail: () => 'Erin, maar niet via de kant. Die telt dus niet.',
    early: () => 'Erin, maar te vlug voor de maat. Die telt dus niet.',
    late: () => 'Erin, maar te traag voor de maat. Die telt dus niet.',
  },
  staysDrawn: 'De lijn blijft op de bak staan als je het zelf probeert.',
  begin: 'Proberen',
  watch: 'Doe het voor',
  again: 'Nog eens',
  next: 'Volgende les',
  verdicts: { passed: 'Goed gedaan!', failed: 'Nog niet', shown: 'Zo gaat het' },
};

export const lessonWords = inLanguage(english, dutch);

/** In the order in which they are taught. */
export const LESSON_GROUPS: [keyof typeof english.groups, LessonId[]][] = [
  ['hand', ['reach', 'steady', 'straight', 'rhythm']],
  ['discs', ['nudge', 'cut', 'around', 'jam']],
  ['board', ['railTwo', 'railOne', 'lean', 'leanSet']],
  ['sets', ['set', 'lastTwo', 'order']],
];

export const LESSON_IDS = LESSON_GROUPS.flatMap(([, ids]) => ids);

export const whyUncounted = ({ why, compartment }: Uncounted): string =>
  lessonWords.uncounted[why](VALUES[compartment]);
