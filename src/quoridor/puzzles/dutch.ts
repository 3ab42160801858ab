import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');

export const dutch: Words = {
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
