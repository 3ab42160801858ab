import { numbersIn } from '../shell/language/numbers.ts';

const { counted } = numbersIn('en');
const limit = (moves: number, length: number): string =>
  `${counted(moves, 'move', 'moves')} and ${counted(length, 'character', 'characters')}`;

export const english = {
  tagline: 'Race to the far side, and fence your rival in.',
  sides: ['Light', 'Dark'],
  you: 'You',
  levels: ['Beginner', 'Casual', 'Strong', 'Master'],
  computer: (level: number) => `Computer, level ${level}`,
  byLink:
    'Make a move, and send the link from Moves, with Share. The other player opens it, moves, and sends a link back.',
  twoPeople: 'Two people',
  movesMade: (n: number) => counted(n, 'move', 'moves'),
  fencesLeft: (n: number) => `${counted(n, 'fence', 'fences')} left`,
  stepsToGo: (n: number) => `${counted(n, 'step', 'steps')} to go`,
  toMove: (side: string) => `${side} to move.`,
  yourTurn: 'Your turn.',
  thinking: 'The computer is thinking.',
  lastStep: (side: string, move: string) => `${side} stepped to ${move}.`,
  lastFence: (side: string, move: string) => `${side} placed fence ${move}.`,
  wins: (side: string) => `${side} wins`,
  youWin: 'You win',
  computerWins: 'The computer wins',
  draw: 'A draw',
  repeated: 'The same position came up three times.',
  board: 'Board',
  pawnOn: (side: string) => `${side} pawn`,
  stepHere: 'step here',
  fenceAt: {
    up: 'fence above',
    down: 'fence below',
    left: 'fence to the left',
    right: 'fence to the right',
  },
  fence: (name: string) => `Fence ${name}`,
  placed: 'placed',
  refused: 'not allowed',
  pickUp: 'Fence',
  putBack: 'Put back',
  turn: 'Turn',
  place: 'Place',
  redo: 'Redo',
  hint: 'Hint',
  ways: 'Shortest ways',
  waysHint: 'Shows each pawn’s shortest way, and what a fence would gain.',
  advice: 'Step to a dot, or put a fence in a groove.',
  noStep: (square: string) => `The pawn cannot step to ${square}. Choose a dot.`,
  inHand: (name: string) => `Fence ${name} fits.`,
  difference: (steps: number) =>
    steps === 0
      ? 'Path difference 0: the two ways would be equally long.'
      : `Path difference ${steps > 0 ? '+' : '−'}${Math.abs(steps)}: your way would be the ${steps > 0 ? 'shorter' : 'longer'} of the two.`,
  noneLeft: 'You have no fences left, so you must step.',
  noRoom: 'A fence may not overlap or cross another.',
  shutIn: (sides: string[]) =>
    `${sides.join(' and ')} would be shut in, with no way to the goal row.`,
  seekingHint: 'Looking for a good move…',
  hintStep: (move: string) => `Hint: step to ${move}.`,
  hintFence: (move: string) => `Hint: fence ${move}.`,
  lookBack: 'See the board',
  setUp: {
    title: 'Players',
    opponent: 'Opponent',
    level: (level: number, name: string) => `Computer, level ${level}: ${name}`,
    side: 'You play',
    sides: ['Light, and move first', 'Dark, and move second'],
    start: 'Start',
  },
  list: {
    title: 'Moves',
    soFar: 'The moves so far',
    paste: 'Paste a list of moves',
    load: 'Play this list',
    empty: 'There are no moves in this list.',
    tooLong: (moves: number, length: number) => `A list may hold at most ${limit(moves, length)}.`,
    otherSide: 'This list counts the rows from the other side, and was read that way.',
    badMove: (number: number, move: string) => `Move ${number}, “${move}”, cannot be played.`,
    over: 'The game is over by then.',
    outOfReach: (side: string, square: string) => `${side} is on ${square}, and cannot step there.`,
    noMove: 'A step is a square from a1 to i9. A fence is one from a1 to h8, and then h or v.',
  },
  link: {
    damaged: 'It is not a link to a game of Quoridor.',
    cutShort: 'It has been cut short. Ask for the whole link.',
    oversized: (moves: number, length: number) =>
      `It is too long: a link holds at most ${limit(moves, length)}.`,
    newer: 'It comes from a newer Sjoelbak. Update, and open it again.',
  },
  help: [
    [
      'The race',
      'Light starts on row 1 and makes for row 9. Dark makes for row 1. The first to arrive wins. A turn is one step or one fence. The third time that a position comes up, the game is a draw.',
    ],
    [
      'Steps',
      'Go one square up, down, left or right, never through a fence. Jump straight over a pawn that is next to you. If a fence or the edge is behind it, go to either side of it instead.',
    ],
    [
      'Fences',
      'You have ten, each two squares long. With none left you must step. Fences may not overlap or cross, and must leave both pawns a way to their goal.',
    ],
  ],
  touch: [
    ['Tap a dot', 'to step.'],
    ['Tap near a groove', 'to pick up a fence. Turn or move it, and press Place.'],
  ],
  mouse: [
    ['Click a dot', 'to step.'],
    ['Point at a groove', 'to try a fence, and click to place it.'],
  ],
  keys: [
    ['← ↑ → ↓', 'Choose a square, or move the fence'],
    ['Enter', 'Step, or place the fence'],
    ['F', 'Pick up a fence, or put it back'],
    ['T', 'Turn the fence'],
    ['U', 'Undo'],
    ['Y', 'Redo'],
    ['H', 'Hint'],
    ['W', 'Shortest ways'],
    ['M', 'Moves'],
    ['P', 'Pause'],
    ['R', 'Start again'],
  ],
};

export type Words = typeof english;
