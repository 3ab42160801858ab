import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

export const english = {
  missed: {
    short: 'Short: it needs more power.',
    shortStroke: 'Short: flick faster, or pull further.',
    wide: 'Wide: line up, and keep it straight.',
    leans: 'Wide. Line up with a gate, and allow for this board’s lean.',
    rebounded: 'Too hard: it came back out.',
    blocked: 'Another disc was in the way.',
    stalled: 'Flick faster, and let go on the move.',
  },
  offers: {
    aid: 'It takes a knack. Try an aid?',
    no: 'No thanks',
    outgrown: 'Past 140! Ready to play without an aid?',
    freeHand: 'Try Free hand',
    freeHandTaken: 'Your next game is Free hand.',
  },
  review: {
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
    },
    tips: {
      short: 'A little more power: three quarters is right.',
      wide: 'Line up first, and then keep your stroke straight.',
      rebounded: 'Ease off: an empty compartment throws a hard disc back.',
      blocked: 'When a gate is blocked or full, go for another.',
    },
  },
  help: {
    slide: [
      'Flick, or pull back',
      'Line the disc up, and keep your stroke straight: it takes your own line. Three quarters power is right. The settings have two aids.',
    ],
    line: [
      'Right past the bar',
      'A disc is in once all of it is behind the bar, and then its middle turns green. The rest come back, for three rounds in all.',
    ],
    sets: [
      'Make sets',
      'One disc in each compartment is a set, worth 20. Any other disc scores its number. The best game is 148.',
    ],
    touch: [
      ['Drag the disc across', 'to pick a lane.'],
      ['Flick forward', 'and the disc takes your direction and speed.'],
      ['Or pull back', 'from anywhere, and let go. To cancel, go back to where you began.'],
      ['Tap a gate', 'to line up with it, if you play with Easy aim.'],
    ],
    mouse: [
      ['Drag the disc across', 'to pick a lane.'],
      ['Pull back', 'from anywhere, and let go. To cancel, go back to where you began.'],
    ],
    keys: [
      ['← →', 'lane'],
      ['1 to 4', 'a gate'],
      ['↑ ↓', 'power'],
      ['A S D', 'left, straight, right'],
      ['Shift', 'fine steps'],
      ['Space', 'slide'],
      ['L', 'last slide again'],
      ['G', 'take the coach’s line'],
      ['P', 'pause'],
      ['R', 'start again'],
    ],
  },
};

export type Words = typeof english;
