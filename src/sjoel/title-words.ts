// The words of the first screen. The rest come with the game.
import { inLanguage } from '../shell/language/language.ts';

const english = {
  tagline: 'Thirty discs, four gates, three rounds.',
  whyLandscape: 'The board is two metres long. All stays as you left it.',
  best: (score: number, contest: string) => `Best score ${score} (${contest})`,
  lastResult: 'Last result',
  playIn3d: 'See it in 3D',
  pages: { daily: 'Today', ladder: 'Ladder', lessons: 'Learn' },
  states: {
    dayOpen: (streak: number) =>
      streak > 0 ? `Play day ${streak + 1} in a row` : 'Not played today',
    dayDone: (score: number) => `Done today: ${score}`,
    rung: (next: number, rungs: number) => `Next: rung ${next} of ${rungs}`,
    top: 'At the top',
    lessons: (passed: number) => (passed > 0 ? `${passed} passed` : 'Lessons and practice'),
  },
  whoIsPlaying: 'Who is playing',
  coach: { label: 'Coach', hint: 'Advice on every slide. Such games set no record.' },
};

const dutch: typeof english = {
  tagline: 'Dertig schijven, vier poorten, drie rondes.',
  whyLandscape: 'De bak is twee meter lang. Alles blijft zoals het was.',
  best: (score, contest) => `Record ${score} (${contest})`,
  lastResult: 'Laatste uitslag',
  playIn3d: 'In 3D bekijken',
  pages: { daily: 'Vandaag', ladder: 'Ladder', lessons: 'Leren' },
  states: {
    dayOpen: (streak) => (streak > 0 ? `Speel dag ${streak + 1} op rij` : 'Nog niet gespeeld'),
    dayDone: (score) => `Vandaag: ${score}`,
    rung: (next, rungs) => `Nu: trede ${next} van ${rungs}`,
    top: 'Bovenaan',
    lessons: (passed) => (passed > 0 ? `${passed} gehaald` : 'Lessen en oefenen'),
  },
  whoIsPlaying: 'Wie doet er mee',
  coach: { label: 'Coach', hint: 'Advies bij elke worp. Telt niet voor records.' },
};

export const titleWords = inLanguage(english, dutch);
