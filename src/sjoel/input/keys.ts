import { VALUES } from '../../../worker/sjoel/board.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import type { Stage } from '../stage.ts';
import { nearestGate, stepAngle, stepLane, stepPower } from './aim.ts';
import type { Hand } from './hand.ts';

const STEP = { stopsBetweenGates: 10, power: 0.025, angle: 0.01 };
const FINE_STEP = { stopsBetweenGates: 100, power: 0.005, angle: 0.001 };

/** Says whether the key was one of ours. */
function press(key: string, { shiftKey, repeat }: KeyboardEvent, hand: Hand): boolean {
  const step = shiftKey ? FINE_STEP : STEP;
  const stops = hand.aid === 'easy' ? 1 : step.stopsBetweenGates;
  const { board, aim } = hand;
  const { angle, power } = aim;
  const lane = hand.aid === 'easy' ? nearestGate(aim.lane, board) : aim.lane;
  const compartment = VALUES.indexOf(Number(key));
  const actions: Record<string, (() => void) | undefined> = {
    arrowleft: () => hand.moveTo(stepLane(lane, -1, stops, board)),
    arrowright: () => hand.moveTo(stepLane(lane, 1, stops, board)),
    arrowup: () => hand.set({ power: stepPower(power, step.power) }),
    arrowdown: () => hand.set({ power: stepPower(power, -step.power) }),
    a: () => hand.set({ angle: stepAngle(angle, -step.angle) }),
    d: () => hand.set({ angle: stepAngle(angle, step.angle) }),
    s: () => hand.straighten(),
    ' ': () => repeat || hand.release(),
  };
  const action = actions[key];
  if (action) action();
  else if (compartment >= 0) hand.takeGate(board.gateCentres[compartment]);
  return Boolean(action) || compartment >= 0;
}

export function listenToKeys({ host, scoreboard }: Stage, hand: Hand, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (host.pause.on) return;
    // Space on a button presses that button.
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    if (!press(gameKey(event), event, hand)) return;
    event.preventDefault();
    // Whoever aims means the next Space for the disc.
    if (document.activeElement instanceof HTMLButtonElement) scoreboard.focusBoard();
  };
  addEventListener('keydown', onKey, { signal });
}
