import { numbersIn } from '../../shell/language/numbers.ts';
import type { Words } from './english.ts';

const { counted } = numbersIn('nl');
const then = (line: string[]): string => (line.length > 0 ? `, dan ${line.join(' ')}` : '');

export const dutch: Words = {
  graph: 'De winstkans van Licht, zet voor zet',
  lightsChance: 'Kans van Licht',
  moves: 'De partij en andere varianten',
  progress: 'Geanalyseerd tot nu toe',
  stop: 'Stop',
  goOn: 'Verder',
  back: 'Een zet terug',
  onward: 'Een zet verder',
  mistake: 'Volgende fout, de ergste eerst',
  playOn: 'Speel door',
  chance: (side, percent) => `${side} is aan zet, met ${percent}% kans.`,
  best: (move, line) => `Het beste is ${move}${then(line)}.`,
  lost: (move, percent) => `${move} kostte ${percent}%.`,
  better: (move, line) => `Beter was ${move}${then(line)}.`,
  hands: (light, dark) => `Hekken: Licht ${light}, Donker ${dark}.`,
  mistakes: (count) =>
    count === 0
      ? 'Geen dure zetten.'
      : `${counted(count, 'dure zet', 'dure zetten')}. De knop ? gaat erheen.`,
};
