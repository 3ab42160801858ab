import { RADIUS } from '../../../worker/sjoel/board.ts';
import type { Verdict } from '../../../worker/sjoel/types.ts';
import { asImage, penOf, spareSurface, type Pen } from '../../shell/ui/canvas.ts';
import { drawPlank, type Timber } from '../../shell/ui/wood.ts';
import { HELD_HEIGHT, type Finish, type ShownDisc } from '../contract.ts';
import { drawFigure } from './figures.ts';
import { inCentimetres, pixelAt, type View } from './view.ts';

/** Beech, a little darker than the floor, as discs are after years of hands. */
const DISC_TIMBER: Timber = {
  base: '216 160 94',
  dark: '138 80 30',
  light: '246 210 156',
  flecked: true,
};

/** cm from a sprite's centre to its edge: the disc, and room for its shadow or its ring. */
const REACH = RADIUS + 1;
/** cm. The radius of the hollow. */
const DISH = 1.65;

/** Device pixels a cm. From here on, half a pixel is too little to see. */
const FINE = 8;

/** Each look is drawn once for a view, turned as it is on screen, and then only copied. */
export interface Sprites {
  view: View;
  /** Device pixels across, at the size of a lying disc. */
  size: number;
  /** Whether lying discs go on whole pixels, which takes a twentieth of the time without a GPU. */
  isSnapped: boolean;
  shadow: CanvasImageSource;
  lifted: Record<Verdict, CanvasImageSource>;
  /** With the shadow, which halves what most frames have to copy. */
  lying: Record<Verdict, CanvasImageSource>;
}

function circle(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
}

function shade(pen: Pen, radius: number, lit: string, unlit: string): void {
  const light = pen.createLinearGradient(-radius * 0.6, -radius * 0.8, radius * 0.6, radius * 0.8);
  light.addColorStop(0, lit);
  light.addColorStop(1, unlit);
  circle(pen, radius);
  pen.fillStyle = light;
  pen.fill();
}

function ring(pen: Pen, radius: number, width: number, colour: string): void {
  circle(pen, radius);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

function drawCross(pen: Pen): void {
  pen.beginPath();
  for (const turn of [1.15, -1.15]) {
    pen.moveTo(-1.15, -turn);
    pen.quadraticCurveTo(0.15, -0.1, 1.15, turn);
  }
  pen.strokeStyle = 'rgb(176 28 16 / 0.92)';
  pen.lineCap = 'round';
  pen.lineWidth = 0.6;
  pen.stroke();
}

/** One that is in has its dish painted, and one that only seems so has a cross in chalk. */
export function drawDisc(pen: Pen, verdict: Verdict, finish?: Finish): void {
  pen.save();
  circle(pen, RADIUS);
  pen.clip();
  pen.rotate(0.5);
  if (finish) finish(pen);
  else drawPlank(pen, { x: -3, y: -3, length: 6, width: 6 }, DISC_TIMBER, 30);
  pen.restore();
  if (verdict === 'in') shade(pen, DISH, 'rgb(52 140 100 / 0.84)', 'rgb(30 110 76 / 0.84)');
  const rim = pen.createRadialGradient(-0.14, -0.2, DISH, 0, 0, RADIUS);
  rim.addColorStop(0, 'rgb(255 236 196 / 0)');
  rim.addColorStop(0.3, 'rgb(255 236 196 / 0.42)');
  rim.addColorStop(0.65, 'rgb(170 100 40 / 0.12)');
  rim.addColorStop(1, 'rgb(96 46 10 / 0.62)');
  circle(pen, RADIUS);
  pen.fillStyle = rim;
  pen.fill();
  // The middle is dished, so it catches the light on the far side.
  shade(pen, DISH, 'rgb(56 24 2 / 0.3)', 'rgb(255 236 200 / 0.12)');
  for (const turned of [0.45, 0.85, 1.25]) ring(pen, turned, 0.04, 'rgb(70 34 6 / 0.16)');
  ring(pen, DISH, 0.07, 'rgb(96 48 12 / 0.4)');
  ring(pen, RADIUS - 0.05, 0.1, 'rgb(78 38 8 / 0.8)');
  if (verdict === 'under-bar') drawCross(pen);
}

function drawShadow(pen: Pen): void {
  const shadow = pen.createRadialGradient(0, 0, RADIUS - 0.5, 0, 0, RADIUS + 0.65);
  shadow.addColorStop(0, 'rgb(34 14 0 / 0.62)');
  shadow.addColorStop(1, 'rgb(34 14 0 / 0)');
  pen.fillStyle = shadow;
  pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
}

const growthAt = (lift: number): number => 1 + lift * 0.025;
const dropAt = (lift: number): number => 0.35 + lift * 0.2;

export function makeSprites(view: View, finish?: Finish): Sprites {
  const [a, b, c, d] = view;
  const scale = Math.hypot(a, b);
  const [size, isSnapped] = [Math.ceil(2 * REACH * scale), scale >= FINE];
  const sprite = (detail: number, draw: (pen: Pen) => void): CanvasImageSource => {
    const surface = spareSurface(detail * size, detail * size);
    const pen = penOf(surface);
    pen.scale(detail, detail);
    pen.transform(a, b, c, d, size / 2, size / 2);
    draw(pen);
    return asImage(surface);
  };
  const ofEach = (
    detail: number,
    draw: (pen: Pen, verdict: Verdict) => void,
  ): Sprites['lying'] => ({
    in: sprite(detail, (pen) => draw(pen, 'in')),
    out: sprite(detail, (pen) => draw(pen, 'out')),
    'under-bar': sprite(detail, (pen) => draw(pen, 'under-bar')),
  });
  // Twice the size, so that a copy between two pixels stays crisp.
  const [shadow, lifted] = [
    sprite(2, drawShadow),
    ofEach(2, (pen, verdict) => drawDisc(pen, verdict, finish)),
  ];
  const lying = ofEach(isSnapped ? 1 : 2, (pen, verdict) => {
    pen.translate(dropAt(0), dropAt(0));
    drawShadow(pen);
    pen.resetTransform();
    pen.drawImage(lifted[verdict], 0, 0, pen.canvas.width, pen.canvas.height);
  });
  return { view, size, isSnapped, shadow, lifted, lying };
}

/** cm from a disc's centre to the end of its shadow. */
export const reachOf = ({ lift }: ShownDisc): number => REACH * growthAt(lift) + dropAt(lift);

/** cm for each disc under it. From straight above, a stack would look like one disc. */
const STACK_SLANT = { x: 0.14, y: 0.4 };

/** In a pile the foremost disc lies on top, and each one's shadow falls on the one behind it. */
export function drawDiscs(pen: Pen, sprites: Sprites, discs: ShownDisc[]): void {
  const { view, size, isSnapped } = sprites;
  const copy = (image: CanvasImageSource, x: number, y: number, growth?: number): void => {
    const across = size * (growth ?? 1);
    const centre = pixelAt(view, x, y);
    const [left, top] = [centre[0] - across / 2, centre[1] - across / 2];
    if (isSnapped && !growth) pen.drawImage(image, Math.round(left), Math.round(top), size, size);
    else pen.drawImage(image, left, top, across, across);
  };
  for (const disc of discs.toSorted((a, b) => a.lift - b.lift || b.x - a.x)) {
    const { verdict, lift, level = 0, tops } = disc;
    const [x, y] = [disc.x - level * STACK_SLANT.x, disc.y - level * STACK_SLANT.y];
    if (level === 0 && lift > 0.1) {
      // Smoothing is most of what a copy costs. A shadow is soft already, and a high disc is gone at once.
      pen.imageSmoothingEnabled = false;
      copy(sprites.shadow, x + dropAt(lift), y + dropAt(lift), growthAt(lift));
      pen.imageSmoothingEnabled = !isSnapped || lift <= HELD_HEIGHT;
      copy(sprites.lifted[verdict], x, y, growthAt(lift));
      pen.imageSmoothingEnabled = true;
    } else copy(sprites.lying[verdict], x, y);
    if (tops)
      inCentimetres(pen, view, () =>
        drawFigure(pen, Math.min(level + 1, 4), { x, y }, 1.8, '#fff8e8'),
      );
  }
}
