import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, test } from 'vitest';
import { slide, start } from '../../../worker/sjoel/index.ts';
import { MATCH_REVISION } from '../../../worker/sjoel/match-boards.ts';
import { RULE_SETS } from '../../../worker/sjoel/rule-sets.ts';
import games from '../../fixtures/sjoel-games.json';
import pinned from '../../fixtures/sjoel-hashes.json';
import matchGames from '../../fixtures/sjoel-match-games.json';
import matchPinned from '../../fixtures/sjoel-match-hashes.json';
import perfect from '../../fixtures/sjoel-perfect-game.json';
import { playAll } from './support/boards.ts';
import { hashGames, onMatchBoard } from './support/recorded.js';

const REVISION = RULE_SETS.classic.revision;

test('the recorded perfect game scores 148', () => {
  expect(playAll(perfect)).toMatchObject({ counts: [7, 7, 9, 7], score: 148, over: true });
});

test('100 recorded games end in the pinned bits in Node', async () => {
  expect(pinned).toMatchObject({ revision: REVISION, hashes: { length: 100 } });
  expect(await hashGames(games, () => start(), slide)).toEqual(pinned.hashes);
});

test('20 recorded games on 20 match boards do too', async () => {
  expect(matchPinned).toMatchObject({ revision: MATCH_REVISION, hashes: { length: 20 } });
  expect(await hashGames(matchGames, (game) => start(onMatchBoard(game)), slide)).toEqual(
    matchPinned.hashes,
  );
});

test('they end in the same bits in QuickJS', { timeout: 240_000 }, async () => {
  const runtime = (await getQuickJS()).newRuntime();
  runtime.setModuleLoader(
    (path) => readFileSync(path, 'utf8'),
    (from, path) => posix.join(posix.dirname(from), path),
  );
  const engine = runtime.newContext();
  const program = `
    import { slide, start } from './dist/lib/sjoel/index.js';
    import { hashGames, onMatchBoard } from './tests/worker/sjoel/support/recorded.js';
    Promise.all([
      hashGames(${JSON.stringify(games)}, () => start(), slide),
      hashGames(${JSON.stringify(matchGames)}, (game) => start(onMatchBoard(game)), slide),
    ]).then(
      (hashes) => (globalThis.result = hashes),
      (error) => (globalThis.result = String(error)),
    );`;
  engine.unwrapResult(engine.evalCode(program, 'program.js', { type: 'module' }));
  engine.unwrapResult(runtime.executePendingJobs());
  expect(engine.dump(engine.getProp(engine.global, 'result'))).toEqual([
    pinned.hashes,
    matchPinned.hashes,
  ]);
});
