// Chalk is drawn on the wood's own layer, so it costs the frames of a slide nothing.
import { LENGTH, WIDTH } from '../../../worker/sjoel/board.ts';
import { asImage, penOf, spareSurface, type Pen } from '../../shell/ui/canvas.ts';
import type { Moment } from '../contract.ts';
import { drawGrain, GRAIN, marksOf, RAIL_MARK } from '../drawing/chalk.ts';
import { underBars } from './bar.ts';
import type { Chalk } from './board-canvas.ts';
import { inCentimetres } from './view.ts';
import { RAIL } from './woodwork.ts';

/** Pixels a cm. */
const SHARPNESS = 12;

let tile: CanvasImageSource | undefined;

function makeTile(): CanvasImageSource {
  const surface = spareSurface(GRAIN * SHARPNESS, GRAIN * SHARPNESS);
  const pen = penOf(surface);
  pen.scale(SHARPNESS, SHARPNESS);
  drawGrain(pen);
  return asImage(surface);
}

function grainFor(pen: Pen): CanvasPattern | null {
  const grain = pen.createPattern((tile ??= makeTile()), 'repeat');
  grain?.setTransform({ a: 1 / SHARPNESS, d: 1 / SHARPNESS });
  return grain;
}

function drawMarks(pen: Pen, { paths = [], board }: Moment): void {
  const { strokes, onRails } = marksOf(paths, board);
  pen.save();
  pen.beginPath();
  for (const [from, to] of [[0, LENGTH], ...underBars(board)])
    pen.rect(from, -RAIL, to - from, WIDTH + 2 * RAIL);
  pen.clip('evenodd');
  pen.strokeStyle = pen.fillStyle = grainFor(pen) ?? 'transparent';
  pen.lineCap = pen.lineJoin = 'round';
  for (const { through, width } of strokes) {
    pen.beginPath();
    for (const { x, y } of through) pen.lineTo(x, y);
    pen.lineWidth = width;
    pen.stroke();
  }
  for (const { x, y } of onRails) pen.fillRect(x - RAIL_MARK / 2, y || -RAIL, RAIL_MARK, RAIL);
  pen.restore();
}

/** For one canvas. It wipes with a copy of the clean wood, which would take far longer to paint anew. */
export function chalk(): Chalk {
  let clean: CanvasImageSource | undefined;
  return {
    onWood(wood, view, moment, isFresh) {
      const { width, height } = wood.canvas;
      if (isFresh) clean = undefined;
      if (clean) {
        wood.clearRect(0, 0, width, height);
        wood.drawImage(clean, 0, 0);
      }
      if (!moment.paths) return;
      if (!clean) {
        const copy = spareSurface(width, height);
        penOf(copy).drawImage(wood.canvas, 0, 0);
        clean = asImage(copy);
      }
      inCentimetres(wood, view, () => drawMarks(wood, moment));
    },
    onLight(light, moment) {
      light.globalCompositeOperation = 'source-atop';
      if (moment.paths) drawMarks(light, moment);
    },
  };
}
