// Whatever is stored or sent, a reader gives a reason, or a game that plays on.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readBackup } from '../../src/backup/file.ts';
import { referee } from '../../worker/referee.ts';
import backup from '../fixtures/backup-v1.json';
import quoridor from '../fixtures/saves/quoridor-v1.json';
import match from '../fixtures/saves/sjoelbak-v2-match.json';
import sjoel from '../fixtures/saves/sjoelbak-v2.json';
import wall from '../fixtures/saves/stone-wall-v1.json';

const holds = (arbitrary, check, numRuns) =>
  fc.assert(fc.property(arbitrary, check), { seed: 8, numRuns });

const pathsIn = (value) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);

const junk = fc.oneof(
  fc.anything({ maxDepth: 1 }),
  fc.integer({ min: -2, max: 40 }),
  fc.double({ min: 0, max: 200 }),
);

/** The sample, with one part of it replaced. */
const spoiled = (sample) =>
  fc.tuple(fc.constantFrom(...pathsIn(sample)), junk).map(([path, value]) => {
    const copy = structuredClone(sample);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return copy;
  });

test.each([sjoel, match, quoridor, wall])('spoiled $game saves %#', (sample) => {
  const outcomes = new Set();
  holds(
    spoiled(sample),
    (save) => {
      const read = referee.restore(sample.game, save);
      outcomes.add(read.ok);
      if (!read.ok) return void expect(read.reason).toMatch(/\w/);
      expect(referee.restore(sample.game, JSON.parse(JSON.stringify(read.save))).save).toEqual(
        read.save,
      );
      expect(referee.play(sample.game, read.save.state, sample.moves[0]).ok).toBeTypeOf('boolean');
    },
    sample === wall ? 40 : 300,
  );
  expect(outcomes.size).toBe(2);
});

test('any list of Quoridor moves is played, or has its bad move named', () => {
  const move = fc.oneof(fc.stringMatching(/^[a-j][0-9][hv]?$/), fc.string());
  holds(
    fc.array(move, { maxLength: 30 }),
    (moves) => {
      const read = referee.replay('quoridor', quoridor.options, moves);
      expect(read.ok ? read.save.moves.length === moves.length : read.number <= moves.length).toBe(
        true,
      );
    },
    300,
  );
});

test('a spoiled backup gives its parts or a fault', () => {
  holds(
    fc.oneof(
      spoiled(backup).map((file) => JSON.stringify(file)),
      fc.json(),
      fc.string(),
    ),
    (text) => {
      const read = readBackup(text);
      if (typeof read === 'string') expect(['notBackup', 'newer']).toContain(read);
      else expect(Object.keys(read).filter((key) => !(key in backup.parts))).toEqual([]);
    },
    300,
  );
});
