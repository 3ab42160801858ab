// A person's game: the controls, and the aids that go with them.
import { deviceInUse } from '../../shell/ui/devices.ts';
import { settingChanges } from '../../shell/storage/settings.ts';
import { aidOf } from '../aids.ts';
import { coach } from './coach.ts';
import { Hand } from '../input/hand.ts';
import { listenToKeys } from '../input/keys.ts';
import { listenToPointer } from '../input/pointer.ts';
import { sway } from '../input/sway.ts';
import { demonstrate } from '../learning/demonstration.ts';
import { tutor } from '../learning/tutor.ts';
import { practise } from './practice.ts';
import { slowMotion } from './slow-motion.ts';
import type { Session } from '../session.ts';
import { words } from '../words.ts';

export function playPerson(session: Session): void {
  const { play, signal, stage } = session;
  const { picture, scoreboard, host } = stage;
  /** Going turn about, a player finds the disc where they left it. */
  const last = play.options.turnAbout ? play.moves.at(-1) : undefined;
  let lastPower = last?.power ?? 0;

  function showAim(): void {
    const { aim, aid } = hand;
    picture.aim({ ...hand.swayingAim, guided: aid !== 'free' }, aim.lane);
    stage.company?.tellAim(hand.swayingAim);
    const byFinger = deviceInUse() === 'finger';
    scoreboard.setHint('aid', byFinger && aid === 'easy' ? words.easyHint : null);
    // A push is over before it can be read, so between strokes a finger is shown its last power.
    const resting = byFinger && !hand.pulling;
    scoreboard.gauge.show(resting ? { ...aim, power: lastPower } : aim, aid, session.board);
  }

  const hand = new Hand(session.board, {
    aid: () => aidOf(play.options),
    sways: () => play.options.realHand && deviceInUse() !== 'finger',
    onChange: showAim,
    onRelease(slide, contest) {
      lastPower = slide.power;
      scoreboard.gauge.markLast(slide.power);
      session.release({ slide, contest });
    },
  });
  if (last) {
    hand.moveTo(last.lane);
    hand.set({ power: last.power });
    scoreboard.gauge.markLast(last.power);
  }
  showAim();
  settingChanges.addEventListener('change', showAim, { signal });
  stage.root.addEventListener('pointerdown', showAim, { signal });
  slowMotion(session);
  coach(session, hand);
  if (play.options.rules === 'practice') practise(session);
  else demonstrate(session, hand);
  listenToKeys(stage, hand, signal);
  listenToPointer(stage, hand, signal);
  tutor(session);
  if (play.options.realHand) {
    const onSway = (by: number): void => {
      hand.sway = by;
      if (hand.sways) showAim();
    };
    sway(onSway, host.pause, signal);
  }
}
