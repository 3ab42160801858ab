import {
  Color,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  Scene,
  type MeshBasicMaterial,
  type Object3D,
} from 'three';
import type { Moment } from '../contract.ts';
import { isSameWood } from '../top-down/board-canvas.ts';
import { Chalk } from './chalk.ts';
import { Discs } from './discs.ts';
import { GateLight } from './gate-light.ts';
import { Guide } from './guide.ts';
import { Prizes } from './prizes.ts';
import { room, SHADE } from './room.ts';
import { floor, frame } from './woodwork.ts';

function free(part: Object3D): void {
  if (!(part instanceof Mesh)) return;
  const material = part.material as MeshBasicMaterial;
  part.geometry.dispose();
  material.map?.dispose();
  material.dispose();
  if (part instanceof InstancedMesh) part.dispose();
}

export class BoardScene extends Scene {
  readonly guide = new Guide();
  readonly prizes = new Prizes();
  readonly #chalk = new Chalk();
  readonly #discs = new Discs();
  readonly #light = new GateLight();
  #floor: Mesh[] = [];
  #frame: Mesh[] = [];
  #shown: Moment | null = null;

  constructor() {
    super();
    this.background = new Color(SHADE);
    const lamp = new DirectionalLight(0xfff6e8, 1.95);
    lamp.position.set(-0.45, 1, 0.6);
    const daylight = new HemisphereLight(0xfffaf2, 0xb89670, 1.6);
    this.add(lamp, daylight, ...room(), ...this.#discs.meshes, this.guide.group, this.#light);
    this.add(this.prizes, this.#chalk);
  }

  show(moment: Moment): void {
    const was = this.#shown;
    this.#shown = moment;
    this.#discs.lay(moment.discs);
    this.#light.show(moment);
    if (was?.finish !== moment.finish) this.#discs.refinish(moment.finish);
    if (was?.paths !== moment.paths) this.#chalk.show(moment);
    if (was && isSameWood(was, moment)) return;
    this.#floor = this.#swap(this.#floor, [floor(moment)]);
    if (was?.board.number !== moment.board.number)
      this.#frame = this.#swap(this.#frame, frame(moment.board));
  }

  #swap(old: Mesh[], fresh: Mesh[]): Mesh[] {
    for (const mesh of old) free(mesh.removeFromParent());
    this.add(...fresh);
    return fresh;
  }

  free(): void {
    this.traverse(free);
  }
}
