const discs = (count: number): string => `${count} ${count === 1 ? 'disc' : 'discs'}`;
const sets = (count: number): string => `${count} ${count === 1 ? 'set' : 'sets'}`;
const side = (by: number): string => (by < 0 ? 'left' : 'right');

export const words = {
  tagline: 'Thirty discs, four gates, three rounds.',
  round: (round: number) => `Round ${round}`,
  discsLeft: (count: number) => `${discs(count)} left`,
  score: (score: number) => `Score ${score}`,
  counts: 'Discs in',
  inThe: (count: number, value: number) => `${count} in the ${value}`,
  sets,
  sumOf: (setPoints: number, total: number) => `${setPoints} + ${total - setPoints} = ${total}`,
  best: (score: number, easy: boolean) => `Best ${easy ? 'with Easy aim' : 'score'} ${score}`,
  newBest: 'A new best score!',

  aim: 'Aim',
  power: 'Power',
  lane: 'Lane',
  direction: 'Direction',
  percent: (share: number) => `${Math.round(share * 1000) / 10}%`,
  laneBy: (value: number, off: number) =>
    Math.abs(off) < 0.05
      ? `on the ${value}`
      : `${Math.abs(off).toFixed(1)} cm ${side(off)} of the ${value}`,
  turnedBy: (degrees: number) =>
    Math.abs(degrees) < 0.05 ? 'straight' : `${Math.abs(degrees).toFixed(1)}° ${side(degrees)}`,
  touchHint: 'Drag the disc across. Pull back from anywhere, and let go.',
  keysHint: 'Pull back from anywhere and let go, or use the arrow keys and Space.',
  waiting: 'Your next disc goes as soon as all is still.',
  easyAim: 'Easy aim',
  easyAimHint: 'The disc lines up with a gate, and the gauge marks the right power.',
  push: 'Push',
  pushHint: 'Flick forward to slide: the disc leaves with your finger’s direction and speed.',
  replay: 'Last slide in slow motion',
  replaying: 'Slow motion. Press the button again, or slide, to go on.',
  camera: 'Next camera',
  cameras: {
    following: 'Camera: following',
    standing: 'Camera: standing',
    gates: 'Camera: at the gates',
  },
  noWebGl: 'No 3D on this device',
  noWebGlWhy: 'This browser offers no WebGL just now. The same game can be played from above.',
  playFromAbove: 'See it from above',

  roundOver: (round: number) => `End of round ${round}`,
  comeBack: (count: number, last: boolean) =>
    `${discs(count)} ${count === 1 ? 'comes' : 'come'} back for the ${last ? 'last' : 'next'} round.`,
  nextRound: 'Next round',
  finalScore: (score: number) => `Final score ${score}`,
  setsLine: (count: number) => `${sets(count)} × 20`,
  spareLine: (count: number, value: number) => `${count} more in the ${value}`,
  total: 'Total',
  playAgain: 'Play again',

  help: {
    slide: [
      'Pull back, let go',
      'Drag the disc across to pick a lane. Then pull back from anywhere: about three quarters is right. To cancel, go back to where you began.',
    ],
    line: [
      'Right past the bar',
      'A disc is in once all of it is behind the bar, and then it shows a brass stud. The rest come back, for three rounds in all.',
    ],
    sets: [
      'Make sets',
      'One disc in each compartment is a set, worth 20. Any other disc scores its number. The best game is 148.',
    ],
    cameraKey: ['C', 'camera'],
    keys: [
      ['← →', 'lane'],
      ['1 to 4', 'a gate'],
      ['↑ ↓', 'power'],
      ['A S D', 'left, straight, right'],
      ['Shift', 'fine steps'],
      ['Space', 'slide'],
      ['L', 'last slide again'],
      ['P', 'pause'],
      ['R', 'start again'],
    ],
  },
};
