// How the rule tests run on a copy: in one process, in a fixed order, up to the first failure.
import { BaseSequencer } from 'vitest/node';
import { inOneScope } from '../worker/in-one-scope.js';

// Motion goes first: it notices a physics that never stops without waiting for it to.
const ORDER = ['motion', 'score', 'rules', 'line', 'tidy', 'piles', 'plank', 'worst-cases', 'soak'];

const rank = ({ moduleId }) => ORDER.findIndex((name) => moduleId.endsWith(`/${name}.test.ts`));

class InOrder extends BaseSequencer {
  async sort(files) {
    return files.toSorted((a, b) => rank(a) - rank(b));
  }
}

export default {
  plugins: [inOneScope],
  test: {
    // The pinned hashes are left out: they would catch any change, and so prove nothing.
    include: ORDER.map((name) => `tests/worker/sjoel/${name}.test.ts`),
    bail: 1,
    isolate: false,
    fileParallelism: false,
    pool: 'threads',
    // A slow test is not a catch.
    testTimeout: 0,
    sequence: { sequencer: InOrder },
    reporters: [['json', { outputFile: 'report.json' }]],
  },
};
