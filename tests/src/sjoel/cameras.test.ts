import { describe, expect, test } from 'vitest';
import { BoardCamera, STANDING } from '../../../src/sjoel/view-3d/cameras.ts';
import { Director } from '../../../src/sjoel/view-3d/director.ts';
import { inScene } from '../../../src/sjoel/view-3d/space.ts';
import { start } from '../../../worker/sjoel/index.ts';
import { slid, straight } from '../../worker/sjoel/support/boards.ts';
import { GATES } from '../../worker/sjoel/support/oracle.ts';

const LANES = [2.6, ...GATES, 37.4];

describe.each([
  [568, 320, 48],
  [844, 390, 48],
  [1024, 768, 48],
  [390, 844, 185],
  [320, 568, 140],
])('at %i × %i', (width, height, header) => {
  function seenIn(shot) {
    const camera = new BoardCamera();
    camera.fit(width / height, header / height);
    camera.take({ ...STANDING, ...shot });
    return (x, y, lift) => {
      const seen = inScene({ x, y }, lift).project(camera);
      return { x: (width * (1 + seen.x)) / 2, y: (height * (1 - seen.y)) / 2 };
    };
  }
  const shots = LANES.flatMap((lane) => [0, 0.3, 1].map((zoom) => ({ aside: lane - 20, zoom })));

  test('the player’s lane runs straight up the screen, and no dot moves with the lane or the zoom', () => {
    for (const shot of shots) {
      const [seen, lane] = [seenIn(shot), shot.aside + 20];
      expect(seen(171, lane).x).toBeCloseTo(seen(12, lane).x, 6);
      for (const dot of GATES)
        for (const way of 'xy') expect(seen(12, dot)[way]).toBeCloseTo(seenIn({})(12, dot)[way], 6);
    }
  });

  test('the power ring is whole at either rail, with room to pull behind it', () => {
    const ring = 2.6 * (width > height ? 3 : 2.35);
    for (const seen of shots.map(seenIn)) {
      expect(seen(12, 2.6 - ring, 0.65).x).toBeGreaterThan(0);
      expect(seen(12, 37.4 + ring, 0.65).x).toBeLessThan(width);
      expect(height - seen(12, 20).y).toBeGreaterThan(width > height ? 80 : 160);
    }
  });

  test('the gates and their numbers are below the header, in a ride too', () => {
    for (const shot of shots)
      for (const ride of [0, 0.1, 0.3, 0.6, 0.9])
        expect(seenIn({ ...shot, ride })(171, 20, 9.4).y).toBeGreaterThan(header - 1);
  });
});

/** The shots of so many seconds, at 60 frames a second. */
function film(seconds, momentAt, wishes = {}) {
  const director = new Director();
  return Array.from({ length: seconds * 60 }, (_, frame) => {
    director.direct(
      momentAt(frame / 60),
      { camera: 'following', isStill: false, ...wishes },
      frame / 60,
    );
    return director.shot;
  });
}

const waiting = (lane) => ({ aim: { lane }, stance: lane });
const sliding = (time) => ({ slid: { furthest: Math.min(12 + 200 * time, 190) } });

test('at two strokes a second the camera leans in once, and neither rides nor steps', () => {
  const shots = film(6, (time) =>
    time === 0
      ? waiting(20)
      : { ...waiting(GATES[Math.floor(2 * time) % 4]), ...sliding(time % 0.5) },
  );
  expect(shots.filter(({ aside, ride, chase }) => aside || ride || chase)).toEqual([]);
  const zooms = shots.map(({ zoom }) => zoom);
  expect(zooms).toEqual(zooms.toSorted((a, b) => a - b));
  expect(zooms.at(-1)).toBe(0.3);
});

test('on a still board the player steps behind the disc', () => {
  const shots = film(4, (time) => (time < 1 ? { ...waiting(20), ...sliding(time) } : waiting(35)));
  expect([shots[90].aside, shots.at(-1).aside]).toEqual([0, 15]);
});

test('it rides behind a round’s last disc, and is back by the end of the tidy', () => {
  const last = (time) => ({ isHandEmpty: true, ...(time < 1.5 && sliding(time)) });
  const shots = film(3.2, last);
  expect(shots[89].ride).toBeGreaterThan(0.8);
  expect(shots.at(-1).ride).toBeLessThan(0.005);
  for (const wishes of [{ camera: 'standing' }, { isStill: true }])
    expect(film(2, last, wishes).filter(({ ride, zoom }) => ride || zoom)).toEqual([]);
});

test('a slowed disc is seen close up, and the start line is back within a beat', () => {
  const { track } = slid(start(), straight(GATES[0], 0.775));
  const slowed = (time) => ({ ...sliding(1), slow: { track, time: 0.7 + 0.3 * time, pace: 0.3 } });
  const shots = film(2.5, (time) => (time > 0 && time < 2 ? slowed(time) : waiting(20)));
  expect(shots[119].chase).toBeGreaterThan(0.99);
  expect(shots[119].subject.x).toBeGreaterThan(171);
  expect(shots.at(-1).chase).toBeLessThan(0.005);
});
