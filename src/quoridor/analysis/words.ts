import { inLanguage } from '../../shell/language/language.ts';
import { counted } from '../../shell/language/numbers.ts';

const inTurn = ([move, ...rest]: string[], then: string): string =>
  rest.length > 0 ? `${move}, ${then} ${rest.join(' ')}` : move;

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
  best: (line: string[]) => `Best is ${inTurn(line, 'then')}.`,
  lost: (move: string, percent: number) => `${move} gave away ${percent}%.`,
  better: (line: string[]) => `Better was ${inTurn(line, 'then')}.`,
  hands: (light: number, dark: number) => `Fences: Light ${light}, Dark ${dark}.`,
  mistakes: (count: number) =>
    count === 0
      ? 'No costly move.'
      : `${counted(count, 'costly move', 'costly moves')}. The ? button shows each.`,
};

const dutch: typeof english = {
  graph: 'De winstkans van Licht, zet voor zet',
  lightsChance: 'Kans van Licht',
  moves: 'Het spel en andere zetten',
  progress: 'Geanalyseerd tot nu toe',
  stop: 'Stop',
  goOn: 'Verder',
  back: 'Een zet terug',
  onward: 'Een zet verder',
  mistake: 'Volgende fout, de ergste eerst',
  playOn: 'Speel door',
  chance: (side, percent) => `${side} is aan zet, met ${percent}% kans.`,
  best: (line) => `Het beste is ${inTurn(line, 'dan')}.`,
  lost: (move, percent) => `${move} kostte ${percent}%.`,
  better: (line) => `Beter was ${inTurn(line, 'dan')}.`,
  hands: (light, dark) => `Hekken: Licht ${light}, Donker ${dark}.`,
  mistakes: (count) =>
    count === 0
      ? 'Geen dure zetten.'
      : `${counted(count, 'dure zet', 'dure zetten')}. De knop ? gaat erheen.`,
};

export const words = inLanguage(english, dutch);
