// A game's clock. What each has left is in the options, so that it is saved with the game.
import type { Quoridor } from '../../worker/quoridor/types.ts';
import { pause } from '../shell/play/pause.ts';
import type { Play } from '../shell/play/play.ts';
import { noteTimeLeft, timeLeftIn } from './turn-times.ts';

/** ms. */
const TICK = 200;

export const timeText = (ms: number): string => {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

/** Each game with a clock has a seed of its own. */
const turnOf = ({ options, moves }: Play<Quoridor>): string => `${options.seed} ${moves.length}`;

/** Gives what the player has left. */
function lower(play: Play<Quoridor>, player: number, to: (left: number) => number): number {
  const { clock } = play.options;
  if (!clock) return Infinity;
  const left = Math.max(Math.round(to(clock.left[player])), 0);
  play.amend({ ...play.options, clock: { ...clock, left: clock.left.with(player, left) } });
  return left;
}

/** A save has the clock as the turn began. This takes off what was spent on it before the game was left. */
export function resumeClock(play: Play<Quoridor>): void {
  lower(play, play.position.state.turn, (left) => Math.min(left, timeLeftIn(turnOf(play))));
}

/** Takes time from the player to move until `stay` aborts, but none during a pause. */
export function runClock(
  play: Play<Quoridor>,
  stay: AbortSignal,
  { onTick, onOut }: { onTick(): void; onOut(): void },
): void {
  const [player, turn] = [play.position.state.turn, turnOf(play)];
  let since = pause.on ? null : performance.now();

  function charge(): boolean {
    const spent = since === null ? 0 : performance.now() - since;
    since = pause.on ? null : performance.now();
    const left = lower(play, player, (was) => was - spent);
    noteTimeLeft(turn, left);
    return left === 0;
  }

  const ticking = setInterval(() => (charge() ? onOut() : onTick()), TICK);
  stay.addEventListener('abort', () => clearInterval(ticking));
  pause.addEventListener('change', charge, { signal: stay });
}
