// The board, built from the rules' own dimensions. Shadows that never move are
// painted into the textures, which is softer than a shadow map and costs nothing a frame.
import { ExtrudeGeometry, Mesh, MeshPhongMaterial, Shape, type BufferGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { LENGTH, VALUES, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import { drawPlank, STEAMED_BEECH } from '../../shell/ui/wood.ts';
import type { Moment } from '../contract.ts';
import {
  BAR_TIMBER,
  drawFloor,
  drawNumeral,
  nearEndOf,
  RAIL,
  timberOf,
} from '../top-down/woodwork.ts';
import { paint, project, sheet, TABLE_LEVEL } from './space.ts';

export const RAIL_HEIGHT = 4.6;
/** The near end is low, so that it hides nothing from the player. */
const LIP_HEIGHT = 1.2;
const DIVIDER_HEIGHT = 3;
const BAR_HEIGHT = 9.4;
const ARCH = { shoulder: 1.7, rise: 1.9 };
const START_BAR_THICKNESS = 1.1;

function rails(board: Board): Mesh {
  const { startBar, dividers } = board;
  const plank = (
    near: number,
    far: number,
    left: number,
    right: number,
    top: number,
    bottom = TABLE_LEVEL,
  ): BufferGeometry => {
    const size = [right - left, top - bottom, far - near] as const;
    const box = new RoundedBoxGeometry(...size, 2, 0.3);
    box.translate((left + right - WIDTH) / 2, (top + bottom) / 2, -(near + far) / 2);
    // The grain runs along each plank's length.
    return far - near > right - left
      ? project(box, (across, up, ahead) => [(ahead + 5) / 210, (across + up + 25) / 60])
      : project(box, (across, up, ahead) => [(across + 25) / 210, (ahead - near + up + 5) / 60]);
  };
  const planks = [
    plank(nearEndOf(board), LENGTH + RAIL, -RAIL, 0, RAIL_HEIGHT),
    plank(nearEndOf(board), LENGTH + RAIL, WIDTH, WIDTH + RAIL, RAIL_HEIGHT),
    ...(startBar
      ? [
          // The floor's own edge.
          plank(-0.15, 1, -0.3, WIDTH + 0.3, -0.02),
          plank(
            startBar.near,
            startBar.far,
            -RAIL,
            WIDTH + RAIL,
            RAIL_HEIGHT + START_BAR_THICKNESS,
            RAIL_HEIGHT - 0.1,
          ),
        ]
      : [plank(-RAIL, 0, -0.3, WIDTH + 0.3, LIP_HEIGHT)]),
    plank(LENGTH, LENGTH + RAIL, -0.3, WIDTH + 0.3, RAIL_HEIGHT),
    ...dividers.map(({ near, far, left, right }) =>
      plank(near - 0.3, far + 0.3, left, right, DIVIDER_HEIGHT),
    ),
  ];
  const map = paint(210, 60, 6, (pen) => {
    drawPlank(pen, { x: 0, y: 0, length: 210, width: 60 }, timberOf(STEAMED_BEECH, board), 7);
  });
  return new Mesh(
    mergeGeometries(planks),
    new MeshPhongMaterial({ map, shininess: 24, specular: 0x221a10 }),
  );
}

function bar({ barFront, barBack, gateCentres, gateWidth }: Board): Mesh {
  // The bevel grows the outline, so the outline is drawn that much smaller.
  const bevel = 0.35;
  const [end, half] = [WIDTH / 2 + RAIL - bevel, gateWidth / 2 + bevel];
  const outline = new Shape().moveTo(-end, -bevel);
  for (const gate of gateCentres) {
    const centre = gate - WIDTH / 2;
    outline.lineTo(centre - half, -bevel);
    outline.absellipse(centre, ARCH.shoulder, half, ARCH.rise + bevel, Math.PI, 0, true);
    outline.lineTo(centre + half, -bevel);
  }
  outline.lineTo(end, -bevel).lineTo(end, BAR_HEIGHT - 2.2);
  outline.quadraticCurveTo(end, BAR_HEIGHT - bevel, end - 2, BAR_HEIGHT - bevel);
  outline
    .lineTo(2 - end, BAR_HEIGHT - bevel)
    .quadraticCurveTo(-end, BAR_HEIGHT - bevel, -end, BAR_HEIGHT - 2.2);
  const depth = barBack - barFront - 2 * bevel;
  const solid = new ExtrudeGeometry(outline, {
    depth,
    bevelSize: bevel,
    bevelThickness: bevel,
    bevelSegments: 3,
  });
  solid.translate(0, 0, bevel - barBack);

  const [length, height] = [WIDTH + 2 * RAIL, BAR_HEIGHT];
  project(solid, (right, up) => [right / length + 0.5, 1 - up / height]);
  const map = paint(length, height, 32, (pen) => {
    drawPlank(pen, { x: 0, y: 0, length, width: height }, BAR_TIMBER, 4);
    VALUES.forEach((value, gate) => drawNumeral(pen, value, RAIL + gateCentres[gate], 3, 2.3));
  });
  // The face is turned from the lamp. A little glow keeps the brass bright from two metres.
  return new Mesh(
    solid,
    new MeshPhongMaterial({
      map,
      emissiveMap: map,
      emissive: 0x8a8a8a,
      shininess: 40,
      specular: 0x2a2012,
    }),
  );
}

export const floor = (moment: Moment): Mesh =>
  sheet(
    0,
    LENGTH,
    WIDTH,
    0,
    paint(LENGTH, WIDTH, 14, (pen) => drawFloor(pen, moment)),
  );

export const frame = (board: Board): Mesh[] => [rails(board), bar(board)];
