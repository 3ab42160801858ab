// The light that falls out of the gate that would complete a set.
import { Group, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { CLASSIC_BOARD } from '../../../worker/sjoel/board.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import type { Moment } from '../contract.ts';
import { drawBeam, LIGHT } from '../top-down/light.ts';
import { inScene, paint } from './space.ts';

/** Seen from the near end, the floor is foreshortened. */
const STRETCH = 2;
/** cm. The part of the bar's face that glows. */
const GLOW = { width: 10, height: 9.4 };

function glowing(width: number, height: number, draw: (pen: Pen) => void): Mesh {
  const map = paint(width, height, 12, draw);
  const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
  return new Mesh(new PlaneGeometry(width, height), material);
}

/** Round the arch, and round the number above it. */
function drawEdges(pen: Pen): void {
  // A texture's first row is its lowest.
  pen.transform(1, 0, 0, -1, GLOW.width / 2, 0);
  for (const [colour, width] of [
    ['#ffb01f', 1.2],
    ['#fffef0', 0.55],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(-3.6, 0);
    pen.ellipse(0, -1.7, 3.6, 2.2, 0, Math.PI, 0);
    pen.lineTo(3.6, 0);
    pen.moveTo(2.5, -6.4);
    pen.arc(0, -6.4, 2.5, 0, 2 * Math.PI);
    pen.stroke();
  }
}

export class GateLight extends Group {
  constructor() {
    super();
    const beam = glowing(LIGHT.length, 2 * LIGHT.half, (pen) => {
      pen.translate(LIGHT.length, LIGHT.half);
      drawBeam(pen, CLASSIC_BOARD);
    });
    beam.rotation.set(-Math.PI / 2, 0, Math.PI / 2);
    beam.scale.x = STRETCH;
    beam.position.set(0, 0.06, (STRETCH * LIGHT.length) / 2);
    const edges = glowing(GLOW.width, GLOW.height, drawEdges);
    edges.position.set(0, GLOW.height / 2, 0.1);
    // Under any chalk.
    beam.renderOrder = -2;
    this.add(beam, edges);
  }

  show({ board, lit }: Moment): void {
    this.visible = lit !== undefined;
    if (lit !== undefined)
      this.position.copy(inScene({ x: board.barFront, y: board.gateCentres[lit] }, 0));
  }
}
