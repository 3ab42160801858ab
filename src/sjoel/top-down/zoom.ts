// A disc in slow motion, close up, over the board and the table.
import { LENGTH } from '../../../worker/sjoel/board.ts';
import type { Track } from '../../../worker/sjoel/physics/track.ts';
import { clamp, el, prefersStillness } from '../../shell/ui/dom.ts';
import type { Moment } from '../contract.ts';
import { discAt } from '../drawing/moments.ts';
import { BoardCanvas, type Region } from './board-canvas.ts';
import { chalk } from './chalk.ts';
import { END_RAIL, RAIL } from './woodwork.ts';

/** cm of the board that it shows, and of those, how many lie before the bar or where the disc stops. */
const [SPAN, APPROACH] = [78, 34];
/** ms to see where the disc has stopped. */
const LINGER = 550;

/** Round the bar, or round the spot where a disc stops that never gets there. */
export function stretchFor(track: Track, barFront: number): Region {
  const way = Array.from(
    { length: track.frameCount },
    (_, frame) => discAt(track, track.discCount - 1, frame * track.frameTime).x,
  );
  const from = clamp(
    Math.min(Math.max(...way), barFront) - APPROACH,
    -RAIL,
    LENGTH + END_RAIL - SPAN,
  );
  return { from, to: from + SPAN };
}

interface Showing {
  track: Track;
  region: Region;
  canvas?: BoardCanvas;
  done: AbortController;
}

export function zoomIn(root: HTMLElement, signal: AbortSignal): (moment: Moment) => void {
  let showing: Showing | undefined;
  let leaving: ReturnType<typeof setTimeout> | undefined;

  function leave(): void {
    clearTimeout(leaving);
    showing?.done.abort();
    showing = leaving = undefined;
  }

  function open({ region, done }: Showing): BoardCanvas {
    const frame = el('div');
    const zoom = root.appendChild(el('div', { class: 'zoom' }, frame));
    done.signal.addEventListener('abort', () => zoom.remove());
    const canvas = new BoardCanvas(frame, () => region, done.signal);
    canvas.chalk = chalk();
    return canvas;
  }

  signal.addEventListener('abort', leave);
  return (moment) => {
    const { slow, slid, board } = moment;
    if (slow && !prefersStillness()) {
      const { track } = slow;
      if (leaving || track !== showing?.track) leave();
      showing ??= { track, region: stretchFor(track, board.barFront), done: new AbortController() };
      if (slid && slid.furthest > showing.region.from) showing.canvas ??= open(showing);
    } else if (slid) leave();
    else if (showing) leaving ??= setTimeout(leave, LINGER);
    showing?.canvas?.draw(moment);
  };
}
