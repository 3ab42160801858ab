import { expect, test } from 'vitest';
import { RailCamera } from '../../../src/sjoel/view-3d/cameras.ts';
import { inScene } from '../../../src/sjoel/view-3d/space.ts';
import { GATES } from '../../worker/sjoel/support/oracle.ts';

function seenFrom(lane, [width, height]) {
  const camera = new RailCamera();
  camera.fit(width / height, 48 / height);
  camera.rideTo(0, lane - 20);
  return (x, y, lift) => {
    const seen = inScene({ x, y }, lift).project(camera);
    return { x: (width * (1 + seen.x)) / 2, y: (height * (1 - seen.y)) / 2 };
  };
}

const SCREENS = [[[568, 320]], [[844, 390]], [[1024, 768]]];

test.each(SCREENS)(
  'at %j every lane runs straight up the screen, from a start that stays put',
  (screen) => {
    for (const lane of GATES) {
      const seen = seenFrom(lane, screen);
      expect(seen(171, lane).x).toBeCloseTo(seen(12, lane).x, 6);
      expect(seen(12, lane).x).toBeCloseTo(seenFrom(20, screen)(12, lane).x, 6);
    }
  },
);

test.each(SCREENS)('at %j the gates and their numbers are below the header', (screen) => {
  expect(seenFrom(20, screen)(171, 20, 9.4).y).toBeGreaterThan(47);
});
