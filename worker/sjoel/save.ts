import * as v from 'valibot';
import { refuse, type Refusal, type SavedGame } from '../contract.ts';
import type { Sjoel } from './game.ts';
import { whyImpossible } from './possible.ts';

export const SAVE_VERSION = 2;

export const DROPPED_VERSIONS = {
  1: 'It dates from before the bar was solid, so its discs could lie where there is wood now.',
};

const finite = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const SavedSjoel = v.object({
  options: v.object({ easyAim: v.optional(v.boolean(), false) }),
  state: v.object({
    round: count,
    hand: count,
    discs: v.array(v.object({ x: finite, y: finite })),
    counts: v.array(count),
    score: count,
    over: v.boolean(),
  }),
  moves: v.array(v.object({ lane: finite, angle: finite, power: finite })),
});

export function restore(save: object): ({ ok: true } & SavedGame<Sjoel>) | Refusal {
  const parsed = v.safeParse(SavedSjoel, save, { abortEarly: true });
  if (!parsed.success) {
    return refuse(`Its “${v.getDotPath(parsed.issues[0])}” is missing or of the wrong kind.`);
  }
  const reason = whyImpossible(parsed.output.state);
  return reason ? refuse(reason) : { ok: true, ...parsed.output };
}
