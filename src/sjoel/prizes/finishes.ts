// The finish that each rung gives. None is green or has a cross, and each has a pale dish, on which those two show.
import type { Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, type Timber } from '../../shell/ui/wood.ts';
import type { Finish } from '../contract.ts';

/** cm from the middle: the dish's edge, and the middle of the flat top around it. */
const [DISH, TOP] = [1.62, 2.08];
/** cm from the middle that are painted. In 3D the rim is unrolled, and takes what lies beyond the top. */
const REACH = 4;

const MAPLE: Timber = { base: '250 234 204', dark: '206 168 118', light: '255 250 236' };
const CHERRY: Timber = { base: '176 84 50', dark: '104 36 18', light: '222 136 92' };
const ORANGE: Timber = { base: '250 122 16', dark: '190 70 0', light: '255 176 80' };
const WALNUT: Timber = { base: '108 70 44', dark: '44 24 12', light: '164 118 78' };
const DELFT: Timber = { base: '38 76 158', dark: '14 34 96', light: '96 136 208' };
const MAHOGANY: Timber = { base: '112 38 34', dark: '52 12 12', light: '164 74 56' };
const EBONY: Timber = { base: '34 29 28', dark: '6 4 4', light: '84 72 66' };
const [CHINA, CREAM] = ['#f6f4ec', '#fbe9c4'];

function wood(pen: Pen, timber: Timber): void {
  drawPlank(pen, { x: -REACH, y: -REACH, length: 2 * REACH, width: 2 * REACH }, timber, 30);
}

function dot(pen: Pen, ink: string | CanvasGradient, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = ink;
  pen.fill();
}

function band(pen: Pen, ink: string | CanvasGradient, radius: number, width: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke();
}

function brass(pen: Pen): CanvasGradient {
  const shine = pen.createLinearGradient(-2.4, -2.4, 2.4, 2.4);
  for (const [at, colour] of ['#e3b040', '#fff2b0', '#d9a432', '#ffe68c', '#b4842a'].entries())
    shine.addColorStop(at / 4, colour);
  return shine;
}

const around = (count: number): number[] =>
  Array.from({ length: count }, (_, each) => (2 * Math.PI * each) / count);

function star(pen: Pen, ink: string | CanvasGradient, points: number): void {
  pen.beginPath();
  for (const [corner, turn] of around(2 * points).entries()) {
    const out = corner % 2 ? DISH - 0.1 : 2.55;
    pen.lineTo(out * Math.cos(turn), out * Math.sin(turn));
  }
  pen.fillStyle = ink;
  pen.fill();
}

/** As round the edge of a plate. */
function vine(pen: Pen): void {
  pen.beginPath();
  for (const turn of around(96)) {
    const out = TOP + 0.2 * Math.sin(8 * turn);
    pen.lineTo(out * Math.cos(turn), out * Math.sin(turn));
  }
  pen.closePath();
  pen.strokeStyle = CHINA;
  pen.lineWidth = 0.13;
  pen.stroke();
}

/** The dish is turned after staining, so the pale wood shows there. */
const turned =
  (timber: Timber, adorn?: Finish): Finish =>
  (pen) => {
    wood(pen, timber);
    adorn?.(pen);
    pen.save();
    dot(pen, CREAM, DISH);
    pen.clip();
    wood(pen, { ...MAPLE, base: '244 214 164' });
    pen.restore();
  };

/** By rung, from the bottom. */
const FINISHES: Finish[] = [
  (pen) => {
    wood(pen, MAPLE);
    // A line that is burnt in sets it off from the floor, which is nearly as pale.
    for (const radius of [TOP, 3.05]) band(pen, '#6a3c16', radius, 0.2);
  },
  turned(CHERRY),
  turned(ORANGE),
  turned(WALNUT),
  (pen) => {
    wood(pen, DELFT);
    dot(pen, CHINA, DISH);
    vine(pen);
  },
  turned(MAHOGANY, (pen) => star(pen, CREAM, 8)),
  turned(WALNUT, (pen) => {
    band(pen, brass(pen), TOP + 0.08, 0.44);
    band(pen, brass(pen), 3.05, 0.5);
  }),
  (pen) => {
    wood(pen, EBONY);
    for (const radius of [TOP + 0.15, 3.05]) band(pen, brass(pen), radius, 0.12);
    dot(pen, brass(pen), DISH);
  },
];

/** Undefined for plain beech, which is 0. */
export const finishOf = (rung: number): Finish | undefined => FINISHES[rung - 1];
