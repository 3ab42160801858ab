import type { KeyValue } from '../shell/storage/part.ts';

const SAVES = 'save:sjoelbak';

/** How the keys begin under which an earlier release kept what this one keeps otherwise. */
export const FORMER_KEYS = ['roster', 'history', 'game:', 'scorecard:', 'quoridor-game:', SAVES];

export const isFormer = ([key, value]: KeyValue): boolean =>
  key.startsWith(SAVES)
    ? [2, 3].includes((value as { version: number } | null)?.version ?? 0)
    : FORMER_KEYS.some((start) => key === start || (start.endsWith(':') && key.startsWith(start)));
