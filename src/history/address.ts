// The filters are in the address, so that Back from a game finds them and a new visit does not.
import type { Filter } from './selection.ts';

export const FILTERS = ['player', 'rules', 'contest'] as const;

/** An address keeps only plain letters, and a guest's name may have any. */
export const inAddress = (value: string): string =>
  value.replace(/[^a-z\d:-]/giu, (other) => `_${other.codePointAt(0)}_`) || 'all';

export const historyAt = (filter: Partial<Filter> = {}): string =>
  FILTERS.some((key) => filter[key])
    ? `#/history/${FILTERS.map((key) => inAddress(filter[key] ?? '')).join('/')}`
    : '#/history';
