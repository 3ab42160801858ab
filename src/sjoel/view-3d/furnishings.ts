// All that always stands in the room, as one mesh.
import { CylinderGeometry, Mesh, MeshBasicMaterial, TorusGeometry } from 'three';
import { CHAIRS, CLOGS, CUP, PLATE, ROOM, TABLE, VASE, type Place } from './floor-plan.ts';
import { baked, block, CHINA, DELFT, dyed, egg, LEAF, OAK, rod } from './parts.ts';
import { stand, TULIPS, turned, type Part } from './parts.ts';
import { TABLE_LEVEL } from './space.ts';

const dish = (radius: number): Part =>
  turned(
    [0.6 * radius, 0, CHINA],
    [radius, 1.1, CHINA],
    [radius, 1.3, DELFT],
    [0.86 * radius, 1.1, DELFT],
    [0.83 * radius, 1.05, CHINA],
    [0.55 * radius, 0.5, CHINA],
    [0, 0.5, CHINA],
  );

const coffee = (): Part[] => [
  dish(6),
  turned(
    [1.9, 0.5, CHINA],
    [3.1, 2.2, CHINA],
    [3.5, 3.6, CHINA],
    [3.52, 3.7, DELFT],
    [3.7, 5, DELFT],
    [3.72, 5.1, CHINA],
    [3.8, 6, CHINA],
    [3.5, 6, CHINA],
    [3.35, 4.9, CHINA],
    [3.3, 4.9, '#8a5c34'],
    [2.8, 4.9, '#42240f'],
    [0, 4.9, '#42240f'],
  ),
  dyed(new TorusGeometry(1.4, 0.35, 6, 12), CHINA).translate(4.3, 3.7, 0),
];

const mandarins = (): Part[] => [
  dish(8),
  ...[0.4, 2.5, 4.6].flatMap((turn) =>
    [egg('#e8862a', 2.7, 2.3, 2.7), egg(LEAF, 0.35, 0.2, 0.35).translate(0, 2.3, 0)].map((part) =>
      part.translate(3.1, 2.7, 0).rotateY(turn),
    ),
  ),
];

function tulip(index: number): Part[] {
  const [height, lean] = [17 + 2 * (index % 3), 0.1 + 0.04 * index];
  return [
    rod(LEAF, 0.22, height),
    egg(TULIPS[index % TULIPS.length], 1.5, 2.2, 1.5).translate(0, height + 1, 0),
    egg(LEAF, 0.25, 6, 1.2).translate(0, 9, 0).rotateZ(0.22),
  ].map((part) =>
    part
      .rotateZ(lean)
      .rotateY(2.4 * index)
      .translate(0, 3, 0),
  );
}

const tulips = (): Part[] => [
  turned(
    [3, 0, DELFT],
    [3.2, 1, DELFT],
    [3.3, 1.1, CHINA],
    [4.6, 3.6, CHINA],
    [4.65, 3.8, DELFT],
    [4.9, 6, DELFT],
    [4.85, 6.2, CHINA],
    [4.2, 8.6, CHINA],
    [2.9, 10.6, CHINA],
    [2.9, 10.8, DELFT],
    [3.5, 12.4, DELFT],
    [0, 10, DELFT],
  ),
  ...Array.from({ length: 8 }, (_, index) => tulip(index)).flat(),
];

const clog = (): Part[] => [
  egg('#d8a838', 5, 4.6, 13).translate(0, 3.6, 0),
  egg('#d8a838', 2.2, 2.2, 6).rotateX(-0.5).translate(0, 5.4, 10),
  egg('#503418', 3.2, 1.6, 5).translate(0, 6.7, -4.4),
  egg('#b0402c', 2.4, 0.8, 2.4).translate(0, 7.4, 4.4),
];

const clogs = (): Part[] =>
  [-1, 1].flatMap((foot) =>
    clog().map((part) => part.translate(6 * foot, 0, 0).rotateY(0.12 * foot - 0.7)),
  );

/** A ladder-back with a rush seat, turned to the table. */
function chair({ right }: Place): Part[] {
  const rush = new CylinderGeometry(0, 27, 2, 4, 6).rotateY(Math.PI / 4);
  return [
    dyed(rush, '#b8985c', '#a08048').translate(0, 42.5, 0),
    block(OAK, 40, 3, 40).translate(0, 40, 0),
    ...[-19, 19].flatMap((z) => [
      rod(OAK, 1.9, 43).translate(-19, 0, z),
      rod(OAK, 1.9, 82).translate(19, 0, z),
      egg(OAK, 2.4, 2.6, 2.4).translate(19, 83, z),
      block(OAK, 38, 1.8, 1.8).translate(0, 18, z),
    ]),
    ...[54, 65, 76].map((y) => block(OAK, 1.4, 5, 38).translate(19, y, 0)),
  ].map((part) => part.rotateY(right > 0 ? -0.15 : Math.PI + 0.15));
}

/** The slab under the painted top. No camera can see the legs. */
const slab = (): Part =>
  block(OAK, TABLE.width, 4, TABLE.far - TABLE.near).translate(
    0,
    TABLE_LEVEL - 2.1,
    -(TABLE.near + TABLE.far) / 2,
  );

export function furnishings(): Mesh {
  const all = baked([
    slab(),
    ...stand(coffee(), CUP, TABLE_LEVEL),
    ...stand(mandarins(), PLATE, TABLE_LEVEL),
    ...stand(tulips(), VASE, TABLE_LEVEL),
    ...stand(clogs(), CLOGS, ROOM.floor),
    ...CHAIRS.flatMap((place) => stand(chair(place), place, ROOM.floor)),
  ]);
  return new Mesh(all, new MeshBasicMaterial({ vertexColors: true }));
}
