import { numbersIn } from '../shell/language/numbers.ts';

const { counted } = numbersIn('en');
const stones = (count: number): string => counted(count, 'stone', 'stones');

export const english = {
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
    undo: (count: number) => `It cannot be finished from here. Take back ${stones(count)}.`,
    startAgain: 'This wall can no longer be finished. Start the pile again.',
  },
  again: 'This pile again',
  another: 'Another wall',
  won: 'The wall stands. It will outlast you.',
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
  newerLink: 'This link is from a newer release. Update the app to open it.',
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

export type Words = typeof english;
