import { expect, test } from 'vitest';
import { seeded } from '../../../worker/random.ts';
import { tidy } from '../../../worker/sjoel/tidy.ts';
import { column } from './support/boards.ts';
import { clearance, compartmentAt, countsOf, GATES } from './support/oracle.ts';

function randomBoard(random) {
  const favourite = Math.floor(random() * 4);
  return Array.from({ length: 30 }, () => {
    if (random() < 0.3) return { x: 2.6 + random() * 172, y: 2.6 + random() * 34.8 };
    const gate = random() < 0.3 ? favourite : Math.floor(random() * 4);
    return { x: 173 + random() * 24.4, y: GATES[gate] + (random() - 0.5) * 4.2 };
  });
}

test('on 300 random boards the tidy lays columns, and changes no count and loses no disc', () => {
  const random = seeded(300);
  for (let board = 0; board < 300; board++) {
    const lying = randomBoard(random);
    const untouched = structuredClone(lying);
    const { discs, places } = tidy(lying);
    const counts = countsOf(lying);
    expect(lying).toEqual(untouched);
    expect(countsOf(discs)).toEqual(counts);
    expect(places.map((place) => (place < 0 ? -1 : compartmentAt(discs[place])))).toEqual(
      lying.map(compartmentAt),
    );
    expect(new Set(places.filter((place) => place >= 0)).size).toBe(discs.length);
    const columns = counts.flatMap((count, gate) => column(gate, count));
    expect(discs).toEqual(columns.map(({ x, y }) => ({ x: expect.closeTo(x, 9), y })));
    expect(Math.min(...discs.map(clearance))).toBeGreaterThanOrEqual(-1e-9);
    expect(tidy(discs).discs).toEqual(discs);
  }
});
