// All chalk in one draw call: thin ribbons, so that the floor's texture stays as it is.
import {
  BoxGeometry,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RepeatWrapping,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Disc } from '../../../worker/sjoel/board.ts';
import type { Moment } from '../contract.ts';
import { drawGrain, GRAIN, marksOf, RAIL_MARK, type Stroke } from '../drawing/chalk.ts';
import { apart } from '../drawing/path.ts';
import { RAIL } from '../top-down/woodwork.ts';
import { inScene, paint, project } from './space.ts';
import { RAIL_HEIGHT } from './woodwork.ts';

/** cm above the wood. */
const LIFT = 0.04;
/** Seen from the near end, the grain and a mark on a rail are foreshortened. */
const STRETCH = 2;

function ribbon({ through, width }: Stroke): BufferGeometry {
  const strip = new PlaneGeometry(1, 1, 1, through.length - 1);
  for (const [at, { x, y }] of through.entries()) {
    const [last, next] = [through[at - 1] ?? through[at], through[at + 1] ?? through[at]];
    const half = width / 2 / (apart(last, next) || 1);
    for (const [edge, out] of [half, -half].entries()) {
      const spot = { x: x - out * (next.y - last.y), y: y + out * (next.x - last.x) };
      strip.attributes.position.setXYZ(2 * at + edge, ...inScene(spot, LIFT).toArray());
    }
  }
  return strip;
}

/** Up the rail's face and over its top. */
const railMark = ({ x, y }: Disc): BufferGeometry =>
  new BoxGeometry(RAIL + 2 * LIFT, RAIL_HEIGHT + 2 * LIFT, STRETCH * RAIL_MARK).translate(
    ...inScene({ x, y: y + (y ? RAIL : -RAIL) / 2 }, RAIL_HEIGHT / 2).toArray(),
  );

export class Chalk extends Mesh<BufferGeometry, MeshBasicMaterial> {
  constructor() {
    super(undefined, new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    this.visible = false;
    // Under the shadows and the aim.
    this.renderOrder = -1;
  }

  show({ paths, board }: Moment): void {
    this.visible = paths !== undefined;
    if (!paths) return;
    const grain = (this.material.map ??= paint(GRAIN, GRAIN, 16, drawGrain));
    grain.wrapS = grain.wrapT = RepeatWrapping;
    const { strokes, onRails } = marksOf(paths, board);
    this.geometry.dispose();
    this.geometry = project(
      mergeGeometries([...strokes.map(ribbon), ...onRails.map(railMark)]),
      (right, up, ahead) => [ahead / GRAIN / STRETCH, (right + up) / GRAIN],
    );
  }
}
