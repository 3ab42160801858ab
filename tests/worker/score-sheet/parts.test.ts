// Devices begin events of one name apart, rename them, and pass them on by backup or by export.
import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { Sheet } from '../../../worker/score-sheet/sheet.ts';
import { LONG } from '../../long.ts';
import { Device, planWith } from './support.ts';

const SEEDS = LONG ? 3000 : 150;
const STEPS = 14;
const NAMES = ['Open', 'Cup', 'Final'];

/** No two are the same. */
const scoresOf = ({ rounds, clashes }) => [
  ...rounds[0].rows.flatMap(({ games }) => [...games.values()].map(({ score }) => score)),
  ...clashes.map(({ text }) => Number(text)),
];
const scoresOn = (device) => device.events().flatMap(([, event]) => scoresOf(event));
const shownOn = (device) =>
  device.events().map(([, event]) => [event.plan, scoresOf(event).toSorted()]);

async function run(seed, count) {
  const random = seeded(seed * 7919);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const plan = () => planWith({ name: pick(NAMES), games: 30 });
  let score = 20;
  const devices = [1, 2, 3].map((nth) =>
    Object.assign(new Device(), { now: 1000 * nth }).play({ games: 30 }, { Els: [++score] }),
  );

  async function readExport(own, other) {
    if (new Sheet(other.stored).partsOf(other.key).length > 1) count('an export of parts');
    const [was, brought] = [shownOn(own), scoresOf(other.event())];
    await own.import(await other.export());
    expect(scoresOn(own), `seed ${seed}`).toEqual(expect.arrayContaining(brought));
    // An Undo gives no event the name of another.
    const hadNamesakes = new Set(was.map(([{ name }]) => name)).size < was.length;
    if (own.differences.length === 0 || hadNamesakes || random() < 0.7) return;
    count('an import undone');
    expect([own.undo(), shownOn(own)], `seed ${seed}`).toEqual([undefined, was]);
  }

  function removeOrBringBack(own) {
    const [key] = pick(new Sheet(own.stored).events({ areRemoved: true })) ?? [];
    own.try({ kind: 'edit', key: key ?? own.key, edit: { kind: 'remove', isRemoved: !key } });
  }

  const hasRemovals = seed % 2 === 0;
  const ACTS = [
    (own) => own.score('Els', ++score - 20, score),
    (own) => own.edit({ kind: 'plan', plan: plan() }),
    (own) => own.try({ kind: 'create', plan: plan() }) ?? own.enter(['Els']),
    (own, other) => own.restore(other.stored),
    readExport,
    ...(hasRemovals ? [removeOrBringBack] : []),
  ];
  for (let left = STEPS; left > 0; left--) {
    for (const device of devices) {
      if (device.events().length === 0) device.create(plan()).enter(['Els']);
      [device.key] = pick(device.events());
    }
    const own = pick(devices);
    const had = scoresOn(own);
    await pick(ACTS)(own, pick(devices));
    const has = scoresOn(own);
    expect(has, `seed ${seed}`).toEqual([...new Set(has)]);
    if (!hasRemovals) expect(has, `seed ${seed}`).toEqual(expect.arrayContaining(had));
  }
}

test(
  `over ${SEEDS} seeds, no score is lost or is in two events`,
  async () => {
    const seen = {};
    for (let seed = 1; seed <= SEEDS; seed++)
      await run(seed, (what) => (seen[what] = (seen[what] ?? 0) + 1));
    for (const what of ['an export of parts', 'an import undone'])
      expect(seen[what], what).toBeGreaterThan(20);
  },
  LONG ? 1_800_000 : 300_000,
);
