import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { format } from 'node:util';
import { Script } from 'node:vm';
import { rolldown } from 'rolldown';
import { expect } from 'vitest';

// Motion goes first: it notices a physics that never stops without waiting for it to.
// The pinned hashes are left out: they would catch any change, and so prove nothing.
const ORDER = [
  'motion',
  'score',
  'rules',
  'line',
  'tidy',
  'piles',
  'plank',
  'worst-cases',
  'soak',
  'match-board',
  'forms',
];
const PATIENCE_MS = 100_000;

function patched({ file, from, to }) {
  const pieces = readFileSync(file, 'utf8').split(from);
  if (pieces.length !== 2) {
    throw new Error(
      `The patch no longer applies: “${from}” stands ${pieces.length - 1} times in ${file}.`,
    );
  }
  return pieces.join(to);
}

/** Bundles one file of tests with the source as `load` gives it, and lists the tests. */
async function testsOf(name, load) {
  const input = `tests/worker/sjoel/${name}.test.ts`;
  const bundle = await rolldown({
    input,
    external: /^(vitest|node:)/,
    treeshake: false,
    plugins: [{ load }],
  });
  const { output } = await bundle.generate({ format: 'cjs' }).finally(() => bundle.close());
  const tests = [];
  const test = (title, run) => tests.push({ title: `${name}: ${title}`, run });
  test.each = (cases) => (title, run) => {
    for (const each of cases) {
      const values = cases.every(Array.isArray) ? each : [each];
      const shown = values.slice(0, title.split('%').length - 1);
      test(
        format(title, ...shown).replace(/\$(\w+)/g, (_, key) => each[key]),
        () => run(...values),
      );
    }
  };
  const vitest = { expect, test, describe: (_, declare) => declare() };
  const require = (id) => (id === 'vitest' ? vitest : createRequire(import.meta.url)(id));
  new Function('require', 'console', output[0].code)(require, { log() {} });
  return tests;
}

/** Whether a test passes. Only a script can be stopped in an endless loop. */
function passes(run) {
  let result;
  try {
    result = new Script('run()').runInNewContext({ run }, { timeout: PATIENCE_MS });
  } catch (cause) {
    if (cause?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw new Error('The copy hung, which no test gets the credit for.', { cause });
  }
  if (result instanceof Promise) throw new Error('The tests of a copy cannot wait.');
  return true;
}

/** Runs the real rule tests on the shipped source with one patch, and names the first that fails. */
export async function tryCopy(mutant) {
  const source = patched(mutant);
  const load = (id) => (resolve(id) === resolve(mutant.file) ? source : null);
  for (const name of new Set([mutant.triedFirst ?? ORDER[0], ...ORDER])) {
    const tests = await testsOf(name, load).catch((cause) => {
      throw new Error(`The copy did not load: ${cause.message}`, { cause });
    });
    const failed = tests.find(({ run }) => !passes(run));
    if (failed) return failed.title;
  }
  return undefined;
}

const verdicts = new Map();

/** A test that fails either way has caught nothing. */
export async function passesUnchanged(title) {
  if (!verdicts.has(title)) {
    const tests = await testsOf(title.split(':')[0], () => null);
    const named = tests.filter((each) => each.title === title);
    verdicts.set(title, named.length > 0 && named.every(({ run }) => passes(run)));
  }
  return verdicts.get(title);
}
