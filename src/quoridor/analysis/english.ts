import { numbersIn } from '../../shell/language/numbers.ts';

const { counted } = numbersIn('en');
const then = (line: string[]): string => (line.length > 0 ? `, then ${line.join(' ')}` : '');

export const english = {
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

export type Words = typeof english;
