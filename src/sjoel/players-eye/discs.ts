// All discs in three draw calls: their bodies, their shadows, and the studs of those that are in.
import {
  Color,
  InstancedMesh,
  LatheGeometry,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  type BufferGeometry,
  type Material,
} from 'three';
import { DIAMETER, LENGTH, RADIUS, WIDTH } from '../../../worker/sjoel/board.ts';
import { drawPlank } from '../../shell/ui/wood.ts';
import { DISC_HEIGHT, type ShownDisc } from '../contract.ts';
import { DISC_TIMBER } from '../top-down/discs.ts';
import { inScene, paint, TABLE_LEVEL } from './space.ts';
import { tilts } from './tilt.ts';

const MOST_SHOWN = 40;
const PLAIN = new Color(1, 1, 1);
const UNDER_BAR = new Color(0.75, 0.16, 0.16);

/** From the underside out, around the bulging rim, and down into the dish. */
const PROFILE = [
  [0, -1],
  [0.84, -1],
  [0.95, -0.7],
  [1, -0.2],
  [1, 0.2],
  [0.95, 0.7],
  [0.86, 0.97],
  [0.74, 1],
  [0.64, 0.8],
  [0.48, 0.42],
  [0.26, 0.2],
  [0, 0.15],
];

function body(): [BufferGeometry, Material] {
  const points = PROFILE.map(([out, up]) => new Vector2(out * RADIUS, (up * DISC_HEIGHT) / 2));
  const geometry = new LatheGeometry(points, 32);
  const { position, uv } = geometry.attributes;
  for (let point = 0; point < position.count; point++) {
    uv.setXY(point, position.getX(point) / DIAMETER + 0.5, position.getZ(point) / DIAMETER + 0.5);
  }
  const map = paint(DIAMETER, DIAMETER, 40, (pen) => {
    drawPlank(pen, { x: 0, y: 0, length: DIAMETER, width: DIAMETER }, DISC_TIMBER, 30);
    // Less light reaches the inside of the dish.
    const dish = pen.createRadialGradient(RADIUS, RADIUS, 0, RADIUS, RADIUS, RADIUS);
    [0.12, 0.22, 0.36, 0, 0.45].forEach((dark, ring) => {
      dish.addColorStop([0, 0.4, 0.62, 0.78, 1][ring], `rgb(50 20 0 / ${dark})`);
    });
    pen.fillStyle = dish;
    pen.fillRect(0, 0, DIAMETER, DIAMETER);
  });
  return [geometry, new MeshPhongMaterial({ map, shininess: 36, specular: 0x3a2c1a })];
}

function shadow(): [BufferGeometry, Material] {
  const reach = RADIUS + 1.3;
  const map = paint(2 * reach, 2 * reach, 8, (pen) => {
    const fade = pen.createRadialGradient(reach, reach, RADIUS - 0.8, reach, reach, reach);
    fade.addColorStop(0, 'rgb(30 12 0 / 0.75)');
    fade.addColorStop(0.55, 'rgb(30 12 0 / 0.22)');
    fade.addColorStop(1, 'rgb(30 12 0 / 0)');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 2 * reach, 2 * reach);
  });
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  return [new PlaneGeometry(2 * reach, 2 * reach).rotateX(-Math.PI / 2), material];
}

function stud(): [BufferGeometry, Material] {
  const dome = new SphereGeometry(0.85, 12, 6).scale(1, 0.5, 1).translate(0, 0.2, 0);
  return [dome, new MeshPhongMaterial({ color: 0xffd45e, emissive: 0x3a2804, shininess: 80 })];
}

export class Discs {
  readonly meshes = [body(), shadow(), stud()].map(
    (look) => new InstancedMesh(...look, MOST_SHOWN),
  );
  readonly #pose = new Object3D();

  constructor() {
    for (const mesh of this.meshes) mesh.frustumCulled = false;
    this.meshes[0].setColorAt(0, PLAIN);
  }

  lay(discs: readonly ShownDisc[]): void {
    const [bodies, shadows, studs] = this.meshes;
    const pose = this.#pose;
    const raised = tilts(discs, DISC_HEIGHT);
    bodies.count = shadows.count = discs.length;
    studs.count = 0;
    discs.forEach((disc, index) => {
      const tilt = raised[index];
      const height = disc.lift + RADIUS * 0.9 * Math.sin(tilt) + (DISC_HEIGHT / 2) * Math.cos(tilt);
      pose.position.copy(inScene(disc, height));
      pose.rotation.set(tilt, 0, 0);
      pose.updateMatrix();
      bodies.setMatrixAt(index, pose.matrix);
      bodies.setColorAt(index, disc.verdict === 'under-bar' ? UNDER_BAR : PLAIN);
      if (disc.verdict === 'in') studs.setMatrixAt(studs.count++, pose.matrix);

      const overBoard = disc.x > 0 && disc.x < LENGTH && disc.y > 0 && disc.y < WIDTH;
      pose.position.copy(
        inScene({ x: disc.x + 0.2, y: disc.y + 0.45 }, (overBoard ? 0 : TABLE_LEVEL) + 0.05),
      );
      pose.rotation.set(0, 0, 0);
      pose.updateMatrix();
      shadows.setMatrixAt(index, pose.matrix);
    });
    for (const mesh of this.meshes) mesh.instanceMatrix.needsUpdate = true;
    if (bodies.instanceColor) bodies.instanceColor.needsUpdate = true;
  }
}
