import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const then = (line: string[]): string => (line.length > 0 ? `, then ${line.join(' ')}` : '');

const english = {
  graph: 'Light’s chance of a win, move by move',
  lightsChance: 'Light’s chance',
  moves: 'The game, and other lines',
  progress: 'Analysed so far',
  stop: 'Stop',
  goOn: 'Go on',
  back: 'One move back',
  onward: 'One move on',
  mistake: 'Next mistake, the worst first',
  playOn: 'Play on',
  chance: (side: string, percent: number) => `${side} to move, with a ${percent}% chance.`,
  best: (move: string, line: string[]) => `Best is ${move}${then(line)}.`,
  lost: (move: string, percent: number) => `${move} gave away ${percent}%.`,
  better: (move: string, line: string[]) => `Better was ${move}${then(line)}.`,
  hands: (light: number, dark: number) => `Fences: Light ${light}, Dark ${dark}.`,
  mistakes: (count: number) =>
    count === 0
      ? 'No costly move.'
      : `${counted(count, 'costly move', 'costly moves')}. The ? button shows each.`,
};

const dutchThen = (line: string[]): string => (line.length > 0 ? `, dan ${line.join(' ')}` : '');

const dutch: typeof english = {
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
  best: (move, line) => `Het beste is ${move}${dutchThen(line)}.`,
  lost: (move, percent) => `${move} kostte ${percent}%.`,
  better: (move, line) => `Beter was ${move}${dutchThen(line)}.`,
  hands: (light, dark) => `Hekken: Licht ${light}, Donker ${dark}.`,
  mistakes: (count) =>
    count === 0
      ? 'Geen dure zetten.'
      : `${counted(count, 'dure zet', 'dure zetten')}. De knop ? gaat erheen.`,
};

export const words = inLanguage(english, dutch);
