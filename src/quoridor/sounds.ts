import type { Side } from '../../worker/quoridor/types.ts';
import { knock, type Timbre } from '../shell/ui/sound.ts';
import { centreOf, isFence } from './geometry.ts';

const PAWN: Timbre = { tones: [520, 1130, 1900], decay: 0.07, click: 0.35 };
const FENCE: Timbre = { tones: [880, 1480, 2650], decay: 0.1, click: 0.7 };

export function soundOf(move: string, side: Side): void {
  const { x, y } = centreOf(move, side);
  knock(isFence(move) ? FENCE : PAWN, 0.6, { pan: (x - 50) / 80, distance: (100 - y) / 250 });
}
