import { expect, test } from 'vitest';
import { CLASSIC_BOARD } from '../../../worker/sjoel/board.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { brake, substep, substepsNeeded } from '../../../worker/sjoel/physics/step.ts';
import { launch, lay, readDiscs, speed } from '../../../worker/sjoel/physics/world.ts';
import { boardWith, frameOf, lone, range, slid, straight } from './support/boards.ts';
import { compartmentAt, GATES, LINE, R } from './support/oracle.ts';

test('friction takes the same speed off in every frame, until the disc stops', () => {
  lay([]);
  launch({ x: 12, y: 20 }, 1, 0, 200);
  let multiplied = 200;
  for (let frame = 1; frame <= 80; frame++) {
    brake();
    multiplied *= 0.98;
    expect(speed[0]).toBeCloseTo(200 - (frame * 150) / 60, 9);
  }
  expect(speed[0]).toBe(0);
  expect(multiplied).toBeGreaterThan(39);
});

test('wood gives back 0.422 of the speed, and a disc 0.7 of the closing speed', () => {
  lay([]);
  launch({ x: 197.3, y: GATES[0] }, 1, 0, 100);
  substep(4);
  expect(speed[0]).toBeCloseTo(42.2, 9);
  lay([{ x: 55.3, y: 20 }]);
  launch({ x: 50, y: 20 }, 1, 0, 100);
  substep(4);
  expect([...speed.subarray(0, 2)]).toEqual([expect.closeTo(85, 9), expect.closeTo(15, 9)]);
});

test('the distance goes with the square of the power', () => {
  for (const power of range(0.2, 0.6, 0.1)) {
    const ideal = (342 * power) ** 2 / (2 * 150);
    expect(Math.abs(lone(straight(20, power)).x - 12 - ideal)).toBeLessThan(2);
  }
});

test('the whole range of power is short, then in, then out again', () => {
  expect(CLASSIC_BOARD.powerWindow).toEqual({ from: 0.65, to: 0.899 });
  for (const power of range(0, 1, 0.001)) {
    const { state, track } = slid(start(), straight(GATES[1], power));
    const inWindow = power >= 0.65 && power <= 0.899;
    expect([power, compartmentAt(state.discs[0])]).toEqual([power, inWindow ? 1 : -1]);
    if (!inWindow)
      expect(track.contacts.some(({ kind }) => kind === 'back-wall')).toBe(power > 0.65);
  }
});

test('a disc that is already in soaks up a blow that would rebound out', () => {
  expect(lone(straight(GATES[1], 0.95)).x).toBeLessThan(LINE + R);
  const { state } = slid(boardWith([{ x: 190, y: GATES[1] }]), straight(GATES[1], 0.95));
  expect(state.counts).toEqual([0, 2, 0, 0]);
});

test('a slide goes where its angle points, positive to the right', () => {
  for (const angle of range(-1.57, 1.57, 0.01)) {
    const { x, y } = lone({ lane: 20, angle, power: 0.2 });
    expect(Math.atan2(y - 20, x - 12)).toBeCloseTo(angle, 9);
  }
});

test('no disc travels more than a quarter radius in a substep, even after an impact', () => {
  // Struck square from the side, the first disc leaves quicker than either arrived.
  lay([]);
  launch({ x: 100, y: 10 }, 1, 0, 232);
  launch({ x: 100, y: 4.8 }, 0, 1, 232);
  brake();
  const substeps = substepsNeeded();
  for (let done = 0; done < substeps; done++) {
    const before = readDiscs();
    substep(substeps);
    for (const [disc, { x, y }] of readDiscs().entries()) {
      expect(Math.hypot(x - before[disc].x, y - before[disc].y)).toBeLessThanOrEqual(R / 4);
    }
  }
  expect(speed[0]).toBeGreaterThan(270);
});

test('a track runs from the release to the rest, with its contacts in order', () => {
  const { state, track } = slid(boardWith([{ x: 60, y: 30 }]), straight(GATES[0]));
  expect(track.positions).toHaveLength(track.frameCount * 2 * 2);
  expect(frameOf(track, 0)[1]).toEqual({ x: 12, y: Math.fround(4.7) });
  expect(frameOf(track, track.frameCount - 1)).toEqual(
    state.discs.map(({ x, y }) => ({ x: Math.fround(x), y: Math.fround(y) })),
  );
  const [crossing, knock] = track.contacts;
  expect([crossing.kind, knock.kind]).toEqual(['in', 'back-wall']);
  expect(crossing.time).toBeLessThan(knock.time);
  expect(knock.speed).toBeCloseTo(Math.sqrt((342 * 0.775) ** 2 - 300 * 185.4), -1);
});

test('a disc that goes in and comes out again earns no tok', () => {
  const { track } = slid(start(), straight(GATES[0], 1));
  expect(track.contacts.map(({ kind }) => kind)).toEqual(['back-wall']);
});
