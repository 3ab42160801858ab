import { storedGames, storedTargets } from './stored.ts';

export const part = [storedGames.part, storedTargets.part];
