// `npm run train -- [generations] [seed] [games]` teaches the Quoridor network, and rewrites its weights.
import { writeFileSync } from 'node:fs';
import { train } from './train.ts';
import { weightsFile } from './weights-file.ts';

const [generations = 15, seed = 1, games = 4000] = process.argv.slice(2).map(Number);
if (![generations, seed, games].every(Number.isInteger) || Math.min(generations, games) < 1) {
  console.error('Give whole numbers: the generations, from 1, the seed, and the games in each.');
  process.exit(2);
}

const weights = train({ generations, seed, games }, (generation, error) =>
  console.log(`Generation ${generation}: the chance of a win is out by ${error.toFixed(3)}`),
);
writeFileSync('worker/quoridor/search/weights.ts', weightsFile(weights));
