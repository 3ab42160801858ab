// All that a game in play needs, and a title card does not. It loads on demand.
import type { Sjoel } from '../../worker/sjoel/types.ts';
import type { Play } from '../shell/play/play.ts';
import { computerSeat, shownSeat } from './match/computer.ts';
import { seatOf } from './match/match.ts';
import { showRivals } from './match/rivals.ts';
import { teach } from './modes/lesson.ts';
import { offerTrials } from './play/trials.ts';
import { playPerson } from './play/person.ts';
import type { Stage } from './stage.ts';
import { Session } from './session.ts';

export function playOn(stage: Stage, play: Play<Sjoel>, signal: AbortSignal): void {
  const session = new Session(stage, play, signal);
  const { level } = seatOf(play.options);
  stage.scoreboard.clear();
  showRivals(session);
  if (play.options.lesson) return teach(session, play.options.lesson);
  const elsewhere = stage.company?.awaitSlide;
  if (elsewhere) {
    stage.scoreboard.setHint('mode', '');
    return session.begin(shownSeat(session, elsewhere, level !== null));
  }
  if (level !== null) return session.begin(computerSeat(session, level));
  playPerson(session);
  if (play.options.rules !== 'practice') offerTrials(session);
  session.begin();
}
