// The referee with every game's rules loaded.
import { GAMES } from '../../../worker/games.ts';
import { loadRules } from '../../../worker/referee.ts';

await Promise.all(Object.keys(GAMES).map(loadRules));

export { referee } from '../../../worker/referee.ts';
