// A person's game: the controls, and the aids that go with them.
import { settingChanges } from '../shell/settings.ts';
import { coach } from './coach.ts';
import { Hand } from './input/hand.ts';
import { listenToKeys } from './input/keys.ts';
import { listenToPointer } from './input/pointer.ts';
import { practise } from './practice.ts';
import { slowMotion } from './slow-motion.ts';
import { sway } from './input/sway.ts';
import type { Turn } from './turn.ts';

export function playPerson(turn: Turn): void {
  const { play, signal, stage } = turn;
  const { root, sight, picture, scoreboard, host } = stage;
  const showAim = (): void => {
    picture.aim(hand.swayingAim);
    scoreboard.gauge.show(hand.aim);
  };
  const hand = new Hand(showAim, (slide) => {
    scoreboard.gauge.markLast(slide.power);
    turn.release(slide);
  });
  showAim();
  settingChanges.addEventListener('change', showAim, { signal });
  slowMotion(turn);
  coach(turn, hand);
  if (play.options.rules === 'practice') practise(turn);
  listenToKeys(hand, host.pause, signal);
  listenToPointer(root, sight, hand, host.pause, signal);
  if (play.options.realHand) {
    const onSway = (by: number): void => {
      hand.sway = by;
      picture.aim(hand.swayingAim);
    };
    sway(onSway, host.pause, signal);
  }
  // A slide that was in flight in the other view is made again in this one.
  if (play.underWay) turn.release(play.underWay);
}
