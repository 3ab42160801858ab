import { seedOf } from '../../../worker/sjoel/match/match.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { State } from '../../../worker/sjoel/state.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { ease, playback } from '../../shell/play/playback.ts';
import type { Mover } from '../../shell/play/mover.ts';
import { keepAwake } from '../../shell/ui/wake-lock.ts';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';

/** Seconds to line up a disc. */
const AIM_TIME = 0.45;
/** The same, going turn about by disc, where the others wait for every one. */
const QUICK_AIM = 0.2;

/** A mover for a person to watch. Unless it shows its own aim, it `linesUp` each slide as a hand would. */
export function shownMover(
  turn: Turn,
  choose: (showAim: (aim: Slide) => void, stay: AbortSignal) => Promise<Slide>,
  linesUp = true,
): Mover<Sjoel> {
  const { signal, stage, board } = turn;
  const { picture, scoreboard, host } = stage;
  // Its lane in figures would give the lean away.
  const showGauge = (): void => scoreboard.gauge.show(shown, board.lean ? null : 'guided', board);
  let shown: Slide = { lane: 20, angle: 0, power: 0 };

  const showAim = (aim: Slide): void => {
    shown = aim;
    picture.aim({ ...aim, guided: true });
    showGauge();
  };

  const lineUp = (to: Slide): Promise<void> => {
    const [from, duration] = [shown.lane, turn.match.turnAbout === 'disc' ? QUICK_AIM : AIM_TIME];
    const onFrame = (time: number): void => {
      const share = ease(time / duration);
      showAim({
        lane: from + (to.lane - from) * share,
        angle: to.angle * share,
        power: to.power * share,
      });
    };
    return turn.show((cut) => playback(duration, onFrame, host.pause, cut));
  };

  keepAwake(signal);
  picture.aim(null);
  showGauge();
  return {
    isPerson: false,
    async takeTurn(give, stay) {
      const slide = await choose(showAim, stay);
      if (linesUp) await turn.flights.startIsFree(turn.cut).then(() => lineUp(slide));
      else showAim(slide);
      if (stay.aborted) return;
      picture.aim(null);
      give(slide);
    },
  };
}

/** Watched or skipped, a computer makes the same calls, so its game ends the same. */
export function seatComputer(
  turn: Turn,
  choose: (state: State, seed: number) => Promise<Slide>,
): void {
  const { play, signal, stage, match } = turn;
  const { scoreboard } = stage;
  const seed = seedOf(match, turn.seatNumber);
  scoreboard.setHint('mode', words.computerPlays);
  turn.addEventListener('landed', () => play.position.state.over && scoreboard.clear());
  const icon = 'M5 6l7 6-7 6zM13 6l7 6-7 6z';
  scoreboard.addButton({ label: words.skip, icon, run: () => turn.skip() }, signal);
  // Someone has set this game up, so it is worth keeping though nobody has moved in it.
  play.claim();
  turn.mover = shownMover(turn, () => choose(play.reached.state, seed));
}
