import {
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
} from 'three';
import { LENGTH, RADIUS, START_X } from '../../../worker/sjoel/board.ts';
import type { Moment } from '../contract.ts';
import { guideLengths } from '../drawing/guide.ts';
import { inScene } from './space.ts';

const DASH_PITCH = 5;
const HEAD = 4;

const ink = (opacity: number): MeshBasicMaterial =>
  new MeshBasicMaterial({ color: 0x1e4e48, transparent: true, opacity, depthWrite: false });

/** The true direction as a dotted line on the floor, and the power as an arrow along it. */
export class Guide {
  readonly group = new Group();
  readonly #shaft = new Mesh(new PlaneGeometry(0.7, 1).translate(0, 0.5, 0), ink(0.88));
  readonly #head = new Mesh(
    new ShapeGeometry(new Shape([new Vector2(-1.3, 0), new Vector2(1.3, 0), new Vector2(0, HEAD)])),
    ink(0.88),
  );
  readonly #dashes = new InstancedMesh(new PlaneGeometry(0.34, 2), ink(0.55), LENGTH / DASH_PITCH);

  constructor() {
    this.#dashes.frustumCulled = false;
    this.#shaft.position.y = RADIUS;
    this.group.add(this.#shaft, this.#head, this.#dashes);
  }

  show({ aim, board }: Moment): void {
    this.group.visible = aim !== null;
    if (!aim) return;
    const { arrow, line } = guideLengths(aim, board);
    const neck = Math.max(arrow - HEAD, RADIUS + 0.01);
    this.group.position.copy(inScene({ x: START_X, y: aim.lane }, 0.08));
    this.group.rotation.set(-Math.PI / 2, 0, -aim.angle);
    this.#shaft.scale.y = neck - RADIUS;
    this.#head.position.y = neck;
    this.#dashes.count = 0;
    const place = new Matrix4();
    for (let along = line - 1; along > arrow + 2; along -= DASH_PITCH) {
      this.#dashes.setMatrixAt(this.#dashes.count++, place.makeTranslation(0, along, 0));
    }
    this.#dashes.instanceMatrix.needsUpdate = true;
  }
}
