// One player's one game.
import { defineMode } from './mode.ts';

export const mode = defineMode('solo', {}, () => ({ slot: 'solo', isCasual: true }));
