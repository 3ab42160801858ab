import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

/** In the order in which they are taught. */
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
    how: 'The straight way is shut. Start well to the left, and slide at a slant.',
  },
  jam: {
    title: 'A jammed gate',
    goal: 'Put a disc in the 3.',
    how: 'Spend one hard disc on clearing the gate. Then go in with the next.',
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
};

export const english = {
  boards: {
    board: 'Board',
    number: 'Number of the board',
    kinds: { classic: 'Classic board', one: 'Match board', tour: 'Tour from board' },
    about: {
      classic: '',
      one: 'Each match board runs its own way.',
      tour: 'Each game is on the next match board.',
    },
    badNumber: (highest: number) => `A board’s number is a whole number from 1 to ${highest}.`,
  },
  trials: {
    name: 'Trial discs',
    offer: 'This board leans a little.',
    yes: (count: number) => `Try ${count} discs`,
    no: 'No thanks',
    next: (disc: number, of: number) => `Trial disc ${disc} of ${of}. It does not count.`,
    over: 'Now it counts.',
  },
  unknown: 'There is no such day, rung or lesson, or it is not open yet.',
  aboutDaily:
    'Twenty discs and two rounds, on the same board for everyone. Your first finish counts.',
  ladder: {
    about: 'Two games against each, on two boards. Beat one to meet the next.',
    name: 'Ladder',
    opponents: [
      ['Kitchen table', 'Takes any gate that comes to mind.'],
      ['Campsite champion', 'Slides everything hard.'],
      ['Café regular', 'Goes for the highest number.'],
      ['Village hall', 'A soft hand, never harder than it must be.'],
      ['Club night', 'Straight, and always counting sets.'],
      ['District champion', 'Takes the 2 and the 1 off the rail.'],
      ['National league', 'Slides round whatever is in the way.'],
      ['National final', 'Has every shot, at every power.'],
    ],
    mean: (score: number) => `Averages ${score}.`,
    beaten: 'Beaten',
    locked: 'Locked',
    won: (next: string) => `The rung is yours. Next: ${next}.`,
    top: 'You have climbed the whole ladder!',
    lost: 'It takes a higher total to climb.',
  },
  lessons: {
    each: lessons,
    name: 'Lessons',
    practice: 'Practice',
    done: 'Done',
    discs: (count: number) => `You have ${counted(count, 'disc', 'discs')}.`,
    begin: 'Try it',
    watch: 'Show me',
    again: 'Try again',
    next: 'Next lesson',
    verdicts: { passed: 'Well done!', failed: 'Not this time', shown: 'That is how it goes' },
  },
};

export type Words = typeof english;
