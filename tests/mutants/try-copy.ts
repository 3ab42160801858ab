import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

const CONFIG = 'tests/mutants/copy.config.js';

function patch(folder, { file, from, to }) {
  const pieces = readFileSync(join(folder, file), 'utf8').split(from);
  if (pieces.length !== 2) {
    throw new Error(
      `The patch no longer applies: “${from}” stands ${pieces.length - 1} times in ${file}.`,
    );
  }
  writeFileSync(join(folder, file), pieces.join(to));
}

function readReport(folder) {
  const report = JSON.parse(readFileSync(join(folder, 'report.json'), 'utf8'));
  const unloaded = report.testResults.find(
    (file) => file.status === 'failed' && file.assertionResults.length === 0,
  );
  if (unloaded) throw new Error(`The copy did not load: ${unloaded.message}`);
  const failures = report.testResults.flatMap((file) =>
    file.assertionResults
      .filter(({ status }) => status === 'failed')
      .map(({ fullName }) => `${basename(file.name)}: ${fullName}`),
  );
  return { passed: report.numPassedTests, caughtBy: failures[0] };
}

/** Runs the real rule tests on a copy of the shipped source, with one patch or with none. */
export async function tryCopy(mutant) {
  const folder = mkdtempSync(join(tmpdir(), 'sjoelbak-mutant-'));
  try {
    for (const part of ['package.json', 'worker', 'tests/worker', 'tests/fixtures', CONFIG]) {
      cpSync(part, join(folder, part), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    if (mutant) patch(folder, mutant);
    const options = { cwd: folder, timeout: 100_000, killSignal: 'SIGKILL' };
    const error = await new Promise((done) => {
      execFile(
        process.execPath,
        [resolve('node_modules/vitest/vitest.mjs'), 'run', '--config', CONFIG],
        options,
        done,
      );
    });
    if (error?.killed) throw new Error('The copy hung, which no test gets the credit for.');
    return readReport(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
