import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');

export const english = {
  about: 'One move wins, and every other loses.',
  count: (solved: number, all: number) => `Solved: ${solved} of ${all}, from easy to hard.`,
  named: (number: number, isSolved: boolean) => `Puzzle ${number}${isSolved ? ', solved' : ''}`,
  daily: 'Puzzle of the day',
  next: 'Next puzzle',
  all: 'All puzzles',
  show: 'Answer',
  task: (number: number, side: string) => `Puzzle ${number}. ${side} to move and win.`,
  loses: (move: string) => `${move} loses, and is taken back. Try another move.`,
  shown: (move: string) => `The winning move is ${move}. Play it to go on.`,
  solved: 'Solved',
  thatIsIt: 'That is the move',
  notCounted: 'The answer was shown, so it does not count as solved.',
  proof: (move: string, side: string, length: number) =>
    `After ${move}, ${side} is home within ${counted(length - 1, 'move', 'moves')}, whatever the other side does.`,
  unknown: (count: number) => `There is no such puzzle. They go from 1 to ${count}.`,
};

export type Words = typeof english;
