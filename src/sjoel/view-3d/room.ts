// The room, in four draw calls. None of it is lit while the game runs: its light is painted in.
import { Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { drawFlagstones } from './flagstones.ts';
import { ROOM, TABLE } from './floor-plan.ts';
import { furnishings } from './furnishings.ts';
import { paint, sheet, TABLE_LEVEL } from './space.ts';
import { drawTableTop } from './table-top.ts';
import { drawWall } from './wall.ts';

/** What a very wide or tall screen sees beyond the room's edges. */
export const SHADE = '#584a3a';

function wall(): Mesh {
  const { width, height, floor, far } = ROOM;
  const plane = new PlaneGeometry(width, height).translate(0, floor + height / 2, -far);
  return new Mesh(plane, new MeshBasicMaterial({ map: paint(width, height, 2.9, drawWall) }));
}

export function room(): Mesh[] {
  const [depth, length] = [ROOM.far - ROOM.near, TABLE.far - TABLE.near];
  const parts = [
    furnishings(),
    sheet(
      TABLE.near,
      length,
      TABLE.width,
      TABLE_LEVEL,
      paint(length, TABLE.width, 6, drawTableTop),
    ),
    wall(),
    sheet(ROOM.near, depth, ROOM.width, ROOM.floor, paint(depth, ROOM.width, 1.45, drawFlagstones)),
  ];
  // Front to back, after the board, so that no hidden pixel is shaded.
  parts.forEach((part, index) => (part.renderOrder = index + 1));
  return parts;
}
