// A person's game: the controls, and the aids that go with them.
import { deviceInUse } from '../../shell/ui/devices.ts';
import { watchSettings } from '../../shell/storage/settings.ts';
import { aidOf } from '../aids.ts';
import { coach } from './coach.ts';
import { Hand } from '../input/hand.ts';
import { listenToKeys } from '../input/keys.ts';
import { sway } from '../input/sway.ts';
import { demonstrate } from '../learning/demonstration.ts';
import { tutor } from '../learning/tutor.ts';
import { showWon } from '../prizes/watch.ts';
import { offerTrials } from './trials.ts';
import { slowMotion } from './slow-motion.ts';
import type { Turn } from '../turn.ts';
import { words } from '../words.ts';

/**
 * `beforeControls` may add what must see a touch or a key first. The turn fires `released` as a
 * disc is let go, which can be before the rules have time for it.
 */
export function giveControls(
  turn: Turn,
  beforeControls = (hand: Hand): void => demonstrate(turn, hand),
): void {
  const { play, signal, stage } = turn;
  const { picture, scoreboard, host } = stage;
  /** Going turn about, a player finds the disc where they left it. */
  const last = turn.match.turnAbout ? play.moves.at(-1) : undefined;
  let lastPower = last?.power ?? 0;

  function showAim(): void {
    const { aim, aid } = hand;
    picture.aim({ ...hand.swayingAim, guided: aid !== 'free' }, aim.lane);
    stage.company?.tellAim(hand.swayingAim);
    const byFinger = deviceInUse() === 'finger';
    scoreboard.setHint('aid', byFinger && aid === 'easy' ? words.easyHint : null);
    // A push is over before it can be read, so between strokes a finger is shown its last power.
    const resting = byFinger && !hand.pulling;
    scoreboard.gauge.show(resting ? { ...aim, power: lastPower } : aim, aid, turn.board);
  }

  const hand = new Hand(turn.board, {
    aid: () => aidOf(play.options),
    sways: () => turn.match.realHand && deviceInUse() !== 'finger',
    onChange: showAim,
    onRelease(slide, contest) {
      lastPower = slide.power;
      scoreboard.gauge.last.value = slide.power;
      turn.dispatchEvent(new Event('released'));
      turn.release({ slide, contest });
    },
  });
  if (last) {
    hand.moveTo(last.lane);
    hand.set({ power: last.power });
    scoreboard.gauge.last.value = last.power;
  }
  showAim();
  watchSettings(showAim, signal);
  stage.root.addEventListener('pointerdown', showAim, { signal });
  slowMotion(turn);
  showWon(turn);
  coach(turn, hand);
  beforeControls(hand);
  listenToKeys(stage, hand, signal);
  turn.hand = hand;
  tutor(turn);
  if (turn.match.realHand) {
    const onSway = (by: number): void => {
      hand.sway = by;
      if (hand.sways) showAim();
    };
    sway(onSway, host.pause, signal);
  }
}

export function seatPerson(turn: Turn): void {
  giveControls(turn);
  offerTrials(turn);
}
