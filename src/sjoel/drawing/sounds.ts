import type { Contact, Track } from '../../../worker/sjoel/physics/track.ts';
import { buzz, knock, prepareKnocks, rub, type Timbre } from '../../shell/ui/sound.ts';
import type { Renderer } from '../contract.ts';
import { discAt } from './moments.ts';

const TIMBRES: Record<Contact['kind'], Timbre> = {
  disc: { tones: [1900, 3100, 4700], decay: 0.035, click: 0.9 },
  bar: { tones: [620, 1130, 2050], decay: 0.07, click: 0.7 },
  rail: { tones: [330, 710, 1290], decay: 0.08, click: 0.5 },
  'back-wall': { tones: [210, 470, 940], decay: 0.11, click: 0.5 },
  pile: { tones: [1250, 1720, 2900], decay: 0.06, click: 1 },
  in: { tones: [780, 1560], decay: 0.14, click: 0.15 },
};

/** cm/s. A contact this hard is as loud as any. */
const LOUDEST = 280;
/** cm/s. A well-judged disc meets the back wall more gently than this. */
const HARD_KNOCK = 150;
/** Seconds. After a stutter, older contacts are skipped rather than all heard at once. */
const STALE = 0.12;
/** A disc that only creeps over the line has still earned its tok. */
const QUIETEST_TOK = 0.3;

/** Seconds between two looks at the track. */
const LOOK_EVERY = 0.05;
/** Seconds of contacts that a look sets on the audio clock. The excess allows for a late frame. */
const LOOK_AHEAD = 0.09;

/** Only the latest slide `rubs`, because there is one hiss. */
type Sound = (time: number, pace: number, rubs: boolean) => void;

/**
 * Gives a function to call with each frame's time. A knock comes at its contact's own moment,
 * between frames too, and no frame waits for the audio thread.
 */
export function soundsOf(track: Track, renderer: Renderer): Sound {
  const { contacts, discCount, frameTime } = track;
  let [next, lookedAt] = [0, -Infinity];
  prepareKnocks(Object.values(TIMBRES));
  const look: Sound = (time, pace, rubs) => {
    for (; next < contacts.length && contacts[next].time <= time + LOOK_AHEAD * pace; next++) {
      const contact = contacts[next];
      if (time - contact.time > STALE) continue;
      const after = Math.max(contact.time - time, 0) / pace;
      const strength = Math.max(contact.speed / LOUDEST, contact.kind === 'in' ? QUIETEST_TOK : 0);
      knock(TIMBRES[contact.kind], Math.min(strength, 1), renderer.placing(contact), after);
      if (contact.kind !== 'in' && contact.speed >= HARD_KNOCK) setTimeout(buzz, 1000 * after);
    }
    if (!rubs) return;
    const now = discAt(track, discCount - 1, time);
    const then = discAt(track, discCount - 1, time + frameTime);
    rub(Math.min(Math.hypot(then.x - now.x, then.y - now.y) / frameTime / LOUDEST, 1));
  };
  return (time, pace, rubs) => {
    if (time < lookedAt + LOOK_EVERY * pace) return;
    lookedAt = time;
    setTimeout(() => look(time, pace, rubs));
  };
}
