// All discs in at most four draw calls: one for each face, and one for their shadows.
import {
  Color,
  CustomBlending,
  InstancedMesh,
  MeshBasicMaterial,
  MeshPhongMaterial,
  Object3D,
  OneMinusSrcColorFactor,
  PlaneGeometry,
  ZeroFactor,
  type BufferGeometry,
} from 'three';
import { LENGTH, RADIUS, WIDTH } from '../../../worker/sjoel/board.ts';
import type { Verdict } from '../../../worker/sjoel/types.ts';
import { DISC_HEIGHT, type Finish, type ShownDisc } from '../contract.ts';
import { inScene, paint, TABLE_LEVEL } from './space.ts';
import { tilts } from './tilt.ts';
import { discFace, discShape } from './turning.ts';

const MOST_SHOWN = 40;
/** cm that a shadow falls aside, for each cm of height. */
const SLANT = { x: -0.12, y: 0.4 };

type Bodies = InstancedMesh<BufferGeometry, MeshPhongMaterial>;

function bodies(verdict: Verdict): Bodies {
  const look = new MeshPhongMaterial({ map: discFace(verdict), shininess: 14, specular: 0x1c1812 });
  return new InstancedMesh(discShape(), look, MOST_SHOWN);
}

/** They hold the light that they take away, so that an instance's colour can make one fainter. */
function shadows(): InstancedMesh {
  const reach = RADIUS + 1.3;
  const map = paint(2 * reach, 2 * reach, 8, (pen) => {
    const fade = pen.createRadialGradient(reach, reach, RADIUS - 0.7, reach, reach, reach);
    fade.addColorStop(0, '#9ca8b4');
    fade.addColorStop(0.4, '#485058');
    fade.addColorStop(0.72, '#111315');
    fade.addColorStop(1, '#000');
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 2 * reach, 2 * reach);
  });
  const material = new MeshBasicMaterial({
    map,
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: ZeroFactor,
    blendDst: OneMinusSrcColorFactor,
  });
  const plane = new PlaneGeometry(2 * reach, 2 * reach).rotateX(-Math.PI / 2);
  return new InstancedMesh(plane, material, MOST_SHOWN);
}

export class Discs {
  readonly #bodies: Record<Verdict, Bodies> = {
    in: bodies('in'),
    out: bodies('out'),
    'under-bar': bodies('under-bar'),
  };
  readonly #shadows = shadows();
  readonly meshes = [...Object.values(this.#bodies), this.#shadows];
  readonly #pose = new Object3D();
  readonly #strength = new Color();

  constructor() {
    for (const mesh of this.meshes) mesh.frustumCulled = false;
    // With its colours there from the first frame, the shader is built only once.
    this.#shadows.setColorAt(0, this.#strength);
  }

  refinish(finish: Finish | undefined): void {
    for (const [verdict, { material }] of Object.entries(this.#bodies)) {
      material.map?.dispose();
      material.map = discFace(verdict as Verdict, finish);
    }
  }

  lay(discs: readonly ShownDisc[]): void {
    for (const mesh of this.meshes) mesh.count = 0;
    const raised = tilts(discs, DISC_HEIGHT);
    discs.forEach((disc, index) => {
      this.#layBody(disc, raised[index]);
      this.#layShadow(disc);
    });
    for (const mesh of this.meshes) mesh.instanceMatrix.needsUpdate = true;
    if (this.#shadows.instanceColor) this.#shadows.instanceColor.needsUpdate = true;
  }

  #layBody(disc: ShownDisc, tilt: number): void {
    const height = disc.lift + RADIUS * 0.9 * Math.sin(tilt) + (DISC_HEIGHT / 2) * Math.cos(tilt);
    this.#pose.position.copy(inScene(disc, height));
    this.#pose.rotation.x = tilt;
    this.#pose.scale.setScalar(1);
    this.#addTo(this.#bodies[disc.verdict]);
  }

  /** The higher a disc is, the wider and fainter its shadow. Those of a stack add up to a long one. */
  #layShadow({ x, y, lift }: ShownDisc): void {
    const ground = x > 0 && x < LENGTH && y > 0 && y < WIDTH ? 0 : TABLE_LEVEL;
    const above = Math.max(lift - ground, 0);
    const top = above + DISC_HEIGHT;
    const spot = { x: x + SLANT.x * top, y: y + SLANT.y * top };
    this.#pose.position.copy(inScene(spot, ground + 0.05));
    this.#pose.rotation.x = 0;
    this.#pose.scale.setScalar(1 + above * 0.02);
    this.#shadows.setColorAt(this.#shadows.count, this.#strength.setScalar(1 / (1 + 2.5 * above)));
    this.#addTo(this.#shadows);
  }

  #addTo(mesh: InstancedMesh): void {
    this.#pose.updateMatrix();
    mesh.setMatrixAt(mesh.count++, this.#pose.matrix);
  }
}
