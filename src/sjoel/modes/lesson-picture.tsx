// A lesson's board and the paths of its solution, small enough for a tile.
import type { VNode } from 'preact';
import { CLASSIC_BOARD, LENGTH, RADIUS, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import type { OpenedLesson } from '../../../worker/sjoel/computer/lesson-searches.ts';
import { discAt } from '../drawing/moments.ts';
import { apart, pathOf, type Path } from '../drawing/path.ts';
import styles from './lessons.module.css';

/** cm. The far end is drawn to scale, and the long run up to it is squeezed into the rest. */
const [DRAWN_LENGTH, FAR_END, RAIL] = [104, 44, 2];
const SQUEEZE = (DRAWN_LENGTH - FAR_END) / (LENGTH - FAR_END);
/** cm along the board. Where there is a beat, discs follow each other. */
const FOLLOWING = [60, 110];

const along = (x: number): number => Math.max(x * SQUEEZE, x - LENGTH + DRAWN_LENGTH);

const line = (way: Disc[]): VNode => (
  <polyline class={styles.way} points={way.map(({ x, y }) => `${along(x)},${y}`).join(' ')} />
);

/** Where a disc glances off to is only clutter at this size. */
function upToKnock({ way, meets }: Path): Disc[] {
  const knock = meets.find(({ what }) => what === 'disc');
  return knock ? way.slice(0, way.findIndex((spot) => apart(spot, knock) === 0) + 1) : way;
}

const dot = ({ x, y }: Disc, kind: string, radius = RADIUS): VNode => (
  <circle class={kind} cx={along(x)} cy={y} r={radius} />
);

function Solution({ position: { state, scene }, tracks, beat }: OpenedLesson): VNode {
  const [paths, last] = [tracks.map(pathOf), tracks[tracks.length - 1]];
  const wasIn = (disc: number): boolean => scene.verdicts[disc] === 'in';
  const ends = Array.from({ length: last.discCount }, (_, disc) => discAt(last, disc, Infinity));
  const [{ y }] = paths[0].way;
  return (
    <>
      {paths.flatMap((path) => [upToKnock(path), ...path.sent].map(line))}
      {state.discs.map((disc, at) => wasIn(at) || dot(disc, styles.disc))}
      {paths.map(({ way }) => dot(way[0], styles.disc))}
      {beat && FOLLOWING.map((x) => dot({ x, y }, styles.disc))}
      {ends.map(
        (end, at) => end.x > scene.board.barBack && dot(end, wasIn(at) ? styles.disc : styles.won),
      )}
      {paths.map(
        ({ meets: [first] }) =>
          first?.what === 'rail' &&
          first.x < scene.board.barFront &&
          dot({ ...first, y: first.y < WIDTH / 2 ? 0 : WIDTH }, styles.spot, RAIL),
      )}
    </>
  );
}

/** Until the `lesson` has come, it is an empty board. */
export function LessonPicture({ lesson }: { lesson?: OpenedLesson }): VNode {
  const { barPieces, dividers } = lesson?.position.scene.board ?? CLASSIC_BOARD;
  const box = [-RAIL, -RAIL, DRAWN_LENGTH + 2 * RAIL, WIDTH + 2 * RAIL];
  return (
    <svg class={styles.picture} viewBox={box.join(' ')} aria-hidden="true">
      <rect class={styles.floor} width={DRAWN_LENGTH} height={WIDTH} />
      {[...barPieces, ...dividers].map(({ near, far, left, right }) => (
        <rect
          class={styles.wood}
          x={along(near)}
          y={left}
          width={far - near}
          height={right - left}
        />
      ))}
      {lesson && <Solution {...lesson} />}
    </svg>
  );
}
