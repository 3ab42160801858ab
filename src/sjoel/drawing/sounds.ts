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

/** Gives a function to call with each frame's time; it plays what has happened since the last. */
export function soundsOf(track: Track, renderer: Renderer): (time: number) => void {
  let next = 0;
  prepareKnocks(Object.values(TIMBRES));
  return (time) => {
    for (; next < track.contacts.length && track.contacts[next].time <= time; next++) {
      const contact = track.contacts[next];
      if (time - contact.time > STALE) continue;
      const strength = Math.max(contact.speed / LOUDEST, contact.kind === 'in' ? QUIETEST_TOK : 0);
      knock(TIMBRES[contact.kind], Math.min(strength, 1), renderer.placing(contact));
      if (contact.kind !== 'in' && contact.speed >= HARD_KNOCK) buzz();
    }
    const now = discAt(track, track.discCount - 1, time);
    const then = discAt(track, track.discCount - 1, time + track.frameTime);
    rub(Math.min(Math.hypot(then.x - now.x, then.y - now.y) / track.frameTime / LOUDEST, 1));
  };
}
