// The far end of a day's board, marked with what its form asks. Every line is straight, so the lean stays to be found.
import {
  DIAMETER,
  LENGTH,
  RADIUS,
  VALUES,
  WIDTH,
  type Board,
} from '../../../worker/sjoel/board.ts';
import type { Problem } from '../../../worker/sjoel/computer/day.ts';
import { RULE_SETS, type ScoredName } from '../../../worker/sjoel/rule-sets.ts';
import type { Pen } from '../../shell/ui/canvas.ts';
import { fontOf, token } from '../../shell/ui/poster.ts';
import type { ShownDisc } from '../contract.ts';
import { drawBarNumbers, drawBars, drawUnderBars } from '../top-down/bar.ts';
import { drawDiscs, makeSprites } from '../top-down/discs.ts';
import { inCentimetres, type View } from '../top-down/view.ts';
import { drawBoard, drawNumeral, END_RAIL, RAIL } from '../top-down/woodwork.ts';

/** The picture's width, for a height of 1. */
export const SHAPE = 3;
/** cm of table round the board. */
const MARGIN = 1.6;
const BREADTH = WIDTH + 2 * (RAIL + MARGIN);

/** In No sides: the disc that goes straight, and its cm before the bar. */
const FAIR = { gate: 2, before: 45 };

type Spot = [x: number, y: number];

function drawLine(
  pen: Pen,
  colour: string,
  width: number,
  spots: Spot[],
  dash: number[] = [],
): void {
  pen.beginPath();
  for (const spot of spots) pen.lineTo(...spot);
  Object.assign(pen, { strokeStyle: token(colour), lineWidth: width });
  pen.lineCap = pen.lineJoin = 'round';
  pen.setLineDash(dash);
  pen.stroke();
  pen.setLineDash([]);
}

function drawCross(pen: Pen, colour: string, [x, y]: Spot, reach: number): void {
  for (const turn of [reach, -reach])
    drawLine(pen, colour, 0.45 * reach, [
      [x - reach, y - turn],
      [x + reach, y + turn],
    ]);
}

/** Straight into a gate. */
function drawArrow(pen: Pen, { barFront, gateCentres }: Board, gate: number, from: number): void {
  const [x, y] = [barFront - 2, gateCentres[gate]];
  drawLine(
    pen,
    '--green',
    0.9,
    [
      [from, y],
      [x, y],
    ],
    [1.6, 2],
  );
  drawLine(pen, '--green', 0.9, [
    [x - 2.2, y - 2],
    [x, y],
    [x - 2.2, y + 2],
  ]);
}

/** The first in the order stands nearest its gate, as in a queue. */
function drawOrder(pen: Pen, board: Board, order: number[]): void {
  for (const [place, gate] of order.entries()) {
    const x = board.barFront - 17 - 20 * place;
    drawArrow(pen, board, gate, x);
    drawNumeral(pen, VALUES[gate], x, board.gateCentres[gate], 4.2);
  }
}

function drawForbiddenRails(pen: Pen, board: Board): void {
  const { barFront } = board;
  for (const y of [-RAIL / 2, WIDTH + RAIL / 2]) {
    pen.fillStyle = token('--chalk');
    pen.fillRect(0, y - RAIL / 2, barFront, RAIL);
    pen.fillStyle = token('--wrong');
    for (let x = barFront - 4; x > 0; x -= 8) pen.fillRect(x, y - RAIL / 2, 4, RAIL);
  }
  const knock: Spot = [barFront - 42, RADIUS + 1];
  drawLine(pen, '--wrong', 0.9, [[0, 32], knock, [barFront - 14, 7.5]], [1.6, 2]);
  drawCross(pen, '--wrong', knock, 2.8);
  drawArrow(pen, board, FAIR.gate, barFront - FAIR.before);
}

/** Burnt into the lane, with its middle `before` the bar. */
function brand(pen: Pen, { barFront }: Board, text: string, before: number, size: number): void {
  const lettering = { size, weight: 700, colour: '--branded' };
  pen.save();
  Object.assign(pen, { font: fontOf(lettering), fillStyle: token(lettering.colour) });
  Object.assign(pen, { textAlign: 'center', globalAlpha: 0.8 });
  pen.fillText(text, barFront - before, WIDTH / 2 + 0.35 * size);
  pen.restore();
}

/** The discs of the best game, in a form that is about reaching it. */
function targetOf(rules: ScoredName): number[] | null {
  const { bestCounts, discs } = RULE_SETS[rules];
  return rules === '20-2' ? VALUES.map(() => discs / VALUES.length) : bestCounts;
}

function drawMarks(pen: Pen, { rules, board }: Problem): void {
  const { order, allowsRails, roundWeights, best } = RULE_SETS[rules];
  if (order) drawOrder(pen, board, order);
  if (!allowsRails) drawForbiddenRails(pen, board);
  if (targetOf(rules)) brand(pen, board, `max ${best}`, 50, 17);
  for (const [round, weight] of roundWeights?.entries() ?? [])
    brand(pen, board, `${weight}×`, 71 - 29 * round, 7 + 5 * weight);
}

/** Those of a position or a target, or the one that shows a fair slide. */
function discsOf({ rules, board, discs }: Problem): ShownDisc[] {
  const within = (targetOf(rules) ?? []).flatMap((count, gate) =>
    Array.from({ length: count }, (_, place) => ({
      x: LENGTH - RADIUS - DIAMETER * place,
      y: board.gateCentres[gate],
    })),
  );
  const fair = RULE_SETS[rules].allowsRails
    ? []
    : [{ x: board.barFront - FAIR.before, y: board.gateCentres[FAIR.gate] }];
  return [
    ...[...discs, ...fair].map((disc) => ({ ...disc, lift: 0, verdict: 'out' as const })),
    ...within.map((disc) => ({ ...disc, lift: 0, verdict: 'in' as const })),
  ];
}

/** Across the whole canvas, from `top` down, in its own pixels. */
export function drawDayBoard(pen: Pen, problem: Problem, top = 0): void {
  const [{ board }, { width }] = [problem, pen.canvas];
  const scale = width / SHAPE / BREADTH;
  const left = width - (LENGTH + END_RAIL + MARGIN) * scale;
  const view: View = [scale, 0, 0, scale, left, top + (RAIL + MARGIN) * scale];
  inCentimetres(pen, view, () => {
    drawBoard(pen, { board, discs: [], aim: null });
    drawUnderBars(pen, board);
    drawMarks(pen, problem);
    drawBars(pen, board);
  });
  // Over the bar, or half of a disc that is in a gate would be hidden.
  drawDiscs(pen, makeSprites(view), discsOf(problem));
  inCentimetres(pen, view, () => drawBarNumbers(pen, board));
}
