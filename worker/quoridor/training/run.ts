// `npm run train -- [generations] [seed]` teaches the Quoridor network, and rewrites its weights.
import { writeFileSync } from 'node:fs';
import { pairWeights } from '../search/evaluate.ts';
import { weights } from '../search/weights.ts';
import { seeded } from '../../random.ts';
import { learn } from './learn.ts';
import { lessonsOfAGame } from './self-play.ts';
import { weightsFile } from './weights-file.ts';

const GAMES = 4000;
const NODES = 3000;
/** The network studies the games of this many generations, the newest too. */
const REMEMBERED = 6;
const PASSES = 12;

const [generations = REMEMBERED, seed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(generations) || generations < 1 || !Number.isInteger(seed)) {
  console.error('Give a whole number of generations, from 1, and then a whole number as the seed.');
  process.exit(2);
}

const random = seeded(seed);
const played: Uint8Array[] = [];
for (let generation = 1; generation <= generations; generation++) {
  const games = Array.from({ length: GAMES }, () => lessonsOfAGame(NODES, random));
  played.push(Buffer.concat(games.flat()));
  const learned = learn(weights, Buffer.concat(played.slice(-REMEMBERED)), PASSES, random);
  weights.set(learned.weights);
  pairWeights();
  console.log(
    `Generation ${generation}: the chance of a win is out by ${learned.error.toFixed(3)}`,
  );
}
writeFileSync('worker/quoridor/search/weights.ts', weightsFile(weights));
