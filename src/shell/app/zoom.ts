// A board that keeps every touch to itself would also keep a player who has pinched in from
// pinching out again.

const isZoomed = (): boolean => (visualViewport?.scale ?? 1) > 1.01;

/** Under this class, the styles leave pinches to the browser. */
export function watchZoom(): void {
  const mark = (): void => void document.body.classList.toggle('zoomed', isZoomed());
  visualViewport?.addEventListener('resize', mark);
  mark();
}

/** Asks for the whole page to be in view again. A browser may refuse, and a pinch then does it. */
export function zoomOut(): void {
  const viewport = document.querySelector<HTMLMetaElement>('meta[name=viewport]');
  if (!viewport || !isZoomed()) return;
  const limit = ', maximum-scale=1';
  viewport.content += limit;
  setTimeout(() => (viewport.content = viewport.content.replace(limit, '')), 300);
}
