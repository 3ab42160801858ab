// The part of the board that must be painted anew.
import { START_X } from '../../../worker/sjoel/board.ts';
import type { Aim, Moment, ShownDisc } from '../contract.ts';
import { guideLengths } from '../drawing/guide.ts';
import { reachOf } from './discs.ts';
import { LIGHT } from './light.ts';

/** In cm: along the board, and across it. */
export interface Patch {
  from: number;
  to: number;
  left: number;
  right: number;
}

export const EVERYWHERE: Patch = {
  from: -Infinity,
  to: Infinity,
  left: -Infinity,
  right: Infinity,
};

const isSameAim = (a: Aim | null, b: Aim | null): boolean =>
  a && b
    ? a.lane === b.lane && a.angle === b.angle && a.power === b.power && a.guided === b.guided
    : a === b;

const isSameDisc = (a?: ShownDisc, b?: ShownDisc): boolean =>
  a && b
    ? a.x === b.x &&
      a.y === b.y &&
      a.lift === b.lift &&
      a.verdict === b.verdict &&
      a.level === b.level &&
      a.tops === b.tops
    : a === b;

/** How far along the board the guide of an aim reaches. */
export const guideEnd = (aim: Aim, { board }: Moment): number =>
  START_X + guideLengths(aim, board).line + 2;

/** What the light of a gate falls on, if one is lit. */
export function litPatch({ board: { barFront, gateCentres }, lit }: Moment): Patch | undefined {
  if (lit === undefined) return undefined;
  const [y, { length, half, rise }] = [gateCentres[lit], LIGHT];
  return { from: barFront - length, to: barFront + rise, left: y - half, right: y + half };
}

export const overlap = (a: Patch, b: Patch): boolean =>
  a.from < b.to && a.to > b.from && a.left < b.right && a.right > b.left;

export function changedPatch(was: Moment, now: Moment): Patch {
  if (was.finish !== now.finish) return EVERYWHERE;
  const patch = { from: Infinity, to: -Infinity, left: Infinity, right: -Infinity };
  const include = (from: number, to: number, left: number, right: number): void => {
    patch.from = Math.min(patch.from, from);
    patch.to = Math.max(patch.to, to);
    patch.left = Math.min(patch.left, left);
    patch.right = Math.max(patch.right, right);
  };
  if (!isSameAim(was.aim, now.aim))
    for (const moment of [was, now])
      if (moment.aim) include(START_X - 2, guideEnd(moment.aim, moment), -Infinity, Infinity);
  if (was.lit !== now.lit || was.paths !== now.paths)
    for (const light of [was, now].map(litPatch))
      if (light) include(light.from, light.to, light.left, light.right);
  for (let index = 0; index < Math.max(was.discs.length, now.discs.length); index++) {
    if (isSameDisc(was.discs[index], now.discs[index])) continue;
    for (const disc of [was.discs[index], now.discs[index]]) {
      if (!disc) continue;
      const [{ x, y }, reach] = [disc, reachOf(disc)];
      include(x - reach, x + reach, y - reach, y + reach);
    }
  }
  return patch;
}

export function touches({ from, to, left, right }: Patch, disc: ShownDisc): boolean {
  const reach = reachOf(disc);
  return (
    disc.x + reach > from && disc.x - reach < to && disc.y + reach > left && disc.y - reach < right
  );
}

/** Whether all of a disc, shadow too, is drawn inside the patch. One in a stack is drawn aside. */
export function holds({ from, to, left, right }: Patch, disc: ShownDisc): boolean {
  const [{ x, y, level }, reach] = [disc, reachOf(disc)];
  return !level && x - reach >= from && x + reach <= to && y - reach >= left && y + reach <= right;
}
