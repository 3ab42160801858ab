// Where a slide goes, as plain data, for the coach and the lessons to leave on the wood.
import { RADIUS, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import type { Contact, Track } from '../../../worker/sjoel/physics/track.ts';
import type { Path } from '../contract.ts';
import { discAt } from './moments.ts';

export type { Path };

/** cm. A disc whose edge is this near to a side rail is on it. */
const ON_THE_RAIL = 0.01;

export const apart = (a: Disc, b: Disc): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A contact says where, and not which disc. */
function discOf(track: Track, contact: Contact): number {
  const gaps = Array.from({ length: track.discCount }, (_, disc) =>
    apart(discAt(track, disc, contact.time), contact),
  );
  return gaps.indexOf(Math.min(...gaps));
}

const contactsOf = (track: Track, disc: number): Contact[] =>
  track.contacts.filter((contact) => contact.kind !== 'in' && discOf(track, contact) === disc);

/** A knock falls between two frames, which alone would cut its corner. */
export function wayOf(track: Track, disc = track.discCount - 1): Disc[] {
  const frames = Array.from({ length: track.frameCount }, (_, frame) => {
    const time = frame * track.frameTime;
    return { time, ...discAt(track, disc, time) };
  });
  return [...frames, ...contactsOf(track, disc)]
    .toSorted((a, b) => a.time - b.time)
    .map(({ x, y }) => ({ x, y }))
    .filter((spot, at, all) => at === 0 || apart(spot, all[at - 1]) > 0);
}

export function pathOf(track: Track): Path {
  const slid = track.discCount - 1;
  const meets = contactsOf(track, slid).flatMap(({ kind, x, y }): Path['meets'] => {
    if (kind === 'disc' || kind === 'pile') return [{ what: 'disc', x, y }];
    // The dividers sound as rails too.
    const isSide = Math.min(y, WIDTH - y) < RADIUS + ON_THE_RAIL;
    return kind === 'rail' && isSide ? [{ what: 'rail', x, y }] : [];
  });
  const sent = track.contacts
    .filter(({ kind }) => kind === 'in')
    .map((contact) => discOf(track, contact))
    .filter((disc) => disc !== slid)
    .map((disc) => wayOf(track, disc));
  return { way: wayOf(track), meets, sent };
}
