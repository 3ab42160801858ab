import { el } from './dom.ts';

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
export type Surface = OffscreenCanvas | HTMLCanvasElement;

/** Adds a canvas that fills `parent`, and gives what to draw on and resize. */
export function addSurface(parent: HTMLElement): Surface {
  const canvas = parent.appendChild(el('canvas', { class: 'layer', 'aria-hidden': 'true' }));
  // iPads before 16.4 have no OffscreenCanvas.
  return canvas.transferControlToOffscreen?.() ?? canvas;
}

/** A surface that is never shown, for what is drawn once and copied often. */
export function spareSurface(width: number, height: number): Surface {
  const size = { width: Math.max(Math.ceil(width), 1), height: Math.max(Math.ceil(height), 1) };
  if (typeof OffscreenCanvas === 'undefined') return el('canvas', size);
  return new OffscreenCanvas(size.width, size.height);
}

/** A bitmap is copied as it is, where a canvas is flushed anew for every copy. */
export const asImage = (spare: Surface): CanvasImageSource =>
  'transferToImageBitmap' in spare ? spare.transferToImageBitmap() : spare;

export function penOf(surface: Surface): Pen {
  const pen = (surface as OffscreenCanvas).getContext('2d');
  if (!pen) throw new Error('This browser cannot draw on a canvas.');
  return pen;
}

/**
 * Calls `onSize` with the element's size in device pixels: at first, when it or the pixel ratio
 * changes, and when the page is back in view, because a browser may have dropped the pixels.
 */
export function watchSize(
  element: HTMLElement,
  onSize: (width: number, height: number) => void,
  signal: AbortSignal,
): void {
  let [width, height] = [0, 0];
  const tell = (): void => {
    if (width === 0 || height === 0 || document.hidden) return;
    onSize(Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio));
  };
  const watchRatio = (): void => {
    const onChange = (): void => {
      tell();
      watchRatio();
    };
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener('change', onChange, { once: true, signal });
  };
  const observer = new ResizeObserver(([{ borderBoxSize }]) => {
    // Not measured afresh: WebKit may apply a late style sheet then, and report a resize loop.
    ({ inlineSize: width, blockSize: height } = borderBoxSize[0]);
    tell();
  });
  observer.observe(element);
  watchRatio();
  document.addEventListener('visibilitychange', tell, { signal });
  signal.addEventListener('abort', () => observer.disconnect());
}
