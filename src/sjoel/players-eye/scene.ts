import {
  Color,
  DirectionalLight,
  HemisphereLight,
  InstancedMesh,
  Mesh,
  Scene,
  type MeshBasicMaterial,
} from 'three';
import { Discs } from './discs.ts';
import { Guide } from './guide.ts';
import { DUSK, woodwork } from './woodwork.ts';

export class BoardScene extends Scene {
  readonly discs = new Discs();
  readonly guide = new Guide();

  constructor() {
    super();
    this.background = new Color(DUSK);
    const lamp = new DirectionalLight(0xfff0d8, 2.1);
    lamp.position.set(-0.45, 1, 0.6);
    const room = new HemisphereLight(0xfff4e4, 0x8a5c34, 1.5);
    this.add(lamp, room, ...woodwork(), ...this.discs.meshes, this.guide.group);
  }

  free(): void {
    this.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      const material = part.material as MeshBasicMaterial;
      part.geometry.dispose();
      material.map?.dispose();
      material.dispose();
      if (part instanceof InstancedMesh) part.dispose();
    });
  }
}
