import type { Terms } from '../../../worker/sjoel/match/terms.ts';
import type { Mode, ModeFile } from './mode.ts';

const FILES = Object.values(
  import.meta.glob<ModeFile>('./*.mode.{ts,tsx}', { eager: true, import: 'mode' }),
);

export const modeNamed = (kind: string): ModeFile | undefined =>
  FILES.find((each) => each.kind === kind);

/** One that this release does not know plays on as a plain match. */
export const modeOf = ({ mode }: Pick<Terms, 'mode'>): Mode =>
  modeNamed(mode.kind)?.of(mode) ?? { slot: 'match' };
