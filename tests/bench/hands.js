import { FROM_ABOVE, FROM_NEAR_END } from '../../src/sjoel/input/bearing.ts';
import { BoardCamera, STANDING } from '../../src/sjoel/view-3d/cameras.ts';
import { inScene } from '../../src/sjoel/view-3d/space.ts';
import { START_X } from '../../worker/sjoel/board.ts';
import { AIDS } from '../../worker/sjoel/conditions.ts';
import { HANDS, playGame } from './modelled-hands.js';
import { figure, mean, printTable } from './table.js';

/** Free hand has a limit on its 148s, which 200 games are too few to measure. */
const GAMES = { free: 1000, guided: 200, easy: 200 };
const SCREENS = [
  [844, 390],
  [1180, 820],
];
const NAMES = { free: 'Free hand', guided: 'Guided', easy: 'Easy aim' };

/** For an aid and a hand: the target in words, and as a test of the mean and the share of 148s. */
const TARGETS = {
  'free beginner': ['at most 100', (score) => score <= 100],
  'free family': ['90 to 110', (score) => score >= 90 && score <= 110],
  'free careful': [
    '110 to 130, 148 in under 2%',
    (score, perfect) => score >= 110 && score <= 130 && perfect < 0.02,
  ],
  'free expert': ['at least 135', (score) => score >= 135],
  'easy beginner': ['at least 110', (score) => score >= 110],
};

/** From above, 227 cm fill the width, of which 17 are table. */
function fromAbove(width, height) {
  const scale = width / 227;
  const { forward } = FROM_ABOVE.placeOf({ x: (17 + START_X) * scale, y: 0 }, height);
  return { name: `${width} × ${height} above`, length: width, disc: forward, scale };
}

function in3d(width, height) {
  const camera = new BoardCamera();
  // Under the header, and upright under the sets too.
  camera.fit(width / height, (width > height ? 48 : 185) / height);
  camera.take(STANDING);
  const { x, y } = inScene({ x: START_X, y: 21 }).project(camera);
  const { forward } = FROM_NEAR_END.placeOf({ x: 0, y: (height * (1 - y)) / 2 }, height);
  return { name: `${width} × ${height} 3D`, length: height, disc: forward, scale: (width * x) / 2 };
}

export default function bench() {
  const views = SCREENS.flatMap((screen) => [fromAbove(...screen), in3d(...screen)]);
  views.push(in3d(390, 844));
  for (const aid of AIDS) {
    const rows = Object.entries(HANDS).flatMap(([name, errors]) =>
      ['pull', 'push', 'touch'].map((stroke) => {
        const [target = '', holds = () => true] = TARGETS[`${aid} ${name}`] ?? [];
        const cells = views.map((view) => {
          const scores = Array.from({ length: GAMES[aid] }, (_, seed) =>
            playGame({ errors, stroke, aid, view }, seed),
          );
          const perfect = scores.filter((score) => score === 148).length / scores.length;
          const met = holds(mean(scores), perfect);
          if (!met) process.exitCode = 1;
          return `${figure(mean(scores), 1)} (${figure(100 * perfect, 1)}%)${met ? '' : ' MISSED'}`;
        });
        return [name, stroke, ...cells, target];
      }),
    );
    printTable(`${NAMES[aid]}: the mean of ${GAMES[aid]} Classic games, and the share of 148s`, [
      ['Hand', 'Stroke', ...views.map(({ name }) => name), 'Target'],
      ...rows,
    ]);
  }
}
