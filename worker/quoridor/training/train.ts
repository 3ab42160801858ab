import { seeded } from '../../random.ts';
import { pairWeights } from '../search/evaluate.ts';
import { weights } from '../search/weights.ts';
import { learn } from './learn.ts';
import { lessonsOfAGame } from './self-play.ts';

export interface Course {
  generations: number;
  seed: number;
  /** In each generation. */
  games: number;
}

const NODES = 3000;
/** The network studies the games of this many generations, the newest too. */
const REMEMBERED = 6;
const PASSES = 12;

/** It begins with a blank network, so the same course gives the same weights whatever ones are in use. */
export function train(
  { generations, seed, games }: Course,
  onGeneration: (generation: number, error: number) => void,
): Int8Array {
  const [random, inUse] = [seeded(seed), weights.slice()];
  const use = (next: Int8Array): void => {
    weights.set(next);
    pairWeights();
  };
  const played: Uint8Array[] = [];
  use(new Int8Array(weights.length));
  for (let generation = 1; generation <= generations; generation++) {
    played.push(
      Buffer.concat(Array.from({ length: games }, () => lessonsOfAGame(NODES, random)).flat()),
    );
    const learned = learn(weights, Buffer.concat(played.slice(-REMEMBERED)), PASSES, random);
    use(learned.weights);
    onGeneration(generation, learned.error);
  }
  const trained = weights.slice();
  use(inUse);
  return trained;
}
