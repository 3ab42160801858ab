import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const english = {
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

const dutch: typeof english = {
  about: 'Eén zet wint, en elke andere verliest.',
  count: (solved, all) => `Opgelost: ${solved} van de ${all}, van makkelijk naar moeilijk.`,
  named: (number, isSolved) => `Puzzel ${number}${isSolved ? ', opgelost' : ''}`,
  daily: 'Puzzel van de dag',
  next: 'Volgende puzzel',
  all: 'Alle puzzels',
  show: 'Antwoord',
  task: (number, side) => `Puzzel ${number}. ${side} zet en wint.`,
  loses: (move) => `${move} verliest, en is teruggenomen. Probeer een andere zet.`,
  shown: (move) => `De winnende zet is ${move}. Speel hem om verder te gaan.`,
  solved: 'Opgelost',
  thatIsIt: 'Dat is de zet',
  notCounted: 'Het antwoord is getoond, dus hij telt niet als opgelost.',
  proof: (move, side, length) =>
    `Na ${move} is ${side} binnen ${counted(length - 1, 'zet', 'zetten')} aan de overkant, wat de ander ook doet.`,
  unknown: (count) => `Die puzzel bestaat niet. Ze lopen van 1 tot en met ${count}.`,
};

export const words = inLanguage(english, dutch);
