// Several seats, or a series.
import { defineMode } from './mode.ts';

export const mode = defineMode('match', {}, () => ({ slot: 'match' }));
