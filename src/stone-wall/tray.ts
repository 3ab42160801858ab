import { addSurface, penOf, watchSize } from '../shell/ui/canvas.ts';
import { clamp } from '../shell/ui/dom.ts';
import { drawTray } from './joinery.ts';
import type { Room } from './packing.ts';

const RIM_CM = 1.3;

/** Draws a tray behind what `parent` holds, and tells `onRoom` how much fits within its rim. */
export function layTray(
  parent: HTMLElement,
  onRoom: (room: Room) => void,
  signal: AbortSignal,
): void {
  const surface = addSurface(parent);
  const draw = (pixelsAcross: number, pixelsDown: number): void => {
    const [width, height] = [pixelsAcross / devicePixelRatio, pixelsDown / devicePixelRatio];
    const rim = clamp(Math.round(Math.min(width, height) / 28), 8, 20);
    const cm = rim / RIM_CM;
    surface.width = pixelsAcross;
    surface.height = pixelsDown;
    const pen = penOf(surface);
    pen.scale(cm * devicePixelRatio, cm * devicePixelRatio);
    drawTray(pen, { width: width / cm, height: height / cm, rim: RIM_CM, sill: RIM_CM });
    parent.style.setProperty('--rim', `${rim}px`);
    // Less one, because the size was rounded.
    onRoom({ width: width - 2 * rim - 1, height: height - 2 * rim - 1 });
  };
  watchSize(parent, draw, signal);
}
