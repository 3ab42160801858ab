import { el } from '../../shell/ui/dom.ts';
import type { Point } from './bearing.ts';
import './band.css';

/** The line from where a drag began to the finger. Its ring is the place to go back to, to cancel. */
export function stretchBand(
  parent: HTMLElement,
  signal: AbortSignal,
): (from?: Point, to?: Point, live?: boolean) => void {
  const band = parent.appendChild(el('div', { class: 'band', hidden: true }));
  signal.addEventListener('abort', () => band.remove());
  return (from, to, live) => {
    band.hidden = !from;
    if (!from || !to) return;
    const turn = Math.atan2(to.y - from.y, to.x - from.x);
    band.style.width = `${Math.hypot(to.x - from.x, to.y - from.y)}px`;
    band.style.transform = `translate(${from.x}px, ${from.y}px) rotate(${turn}rad)`;
    band.classList.toggle('slack', !live);
  };
}
