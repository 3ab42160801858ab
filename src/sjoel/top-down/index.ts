// The view from above: the near end at the left, so the 2 is at the top.
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { LENGTH, RADIUS, START_X, WIDTH, type Board } from '../../../worker/sjoel/board.ts';
import type { Host, Page } from '../../shell/app/contract.ts';
import { el } from '../../shell/ui/dom.ts';
import { gamePage } from '../../shell/app/game-page.ts';
import type { Renderer } from '../contract.ts';
import { sjoelen } from '../game.ts';
import { FROM_ABOVE } from '../input/bearing.ts';
import { titleWords } from '../title-words.ts';
import { BoardCanvas, farEnd, type Region } from './board-canvas.ts';
import { END_RAIL, RAIL } from './woodwork.ts';
import './top-down.css';

/** The table to the left holds the hand, and is room to pull. */
const WHOLE_BOARD = { from: -17, to: LENGTH + END_RAIL + 3, margin: 3 };
const DISCS_IN_ROW = 15;

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

function fromAbove(root: HTMLElement, { signal }: Host<Sjoel>): Renderer {
  const [boardFrame, closeUpFrame] = [el('div', { class: 'board' }), el('div')];
  root.classList.add('top-down');
  root.append(boardFrame, el('div', { class: 'close-up' }, closeUpFrame));
  const board = new BoardCanvas(boardFrame, () => WHOLE_BOARD, signal);
  const low = matchMedia('(max-height: 500px)');
  const gates = (shown: Board): Region => ({
    ...farEnd(shown),
    // On a low screen it leaves the counts to the board's end rail, and so stays large.
    ...(low.matches && { from: shown.barFront - 2 * RADIUS, to: LENGTH + RAIL }),
    upright: true,
  });
  const closeUp = new BoardCanvas(closeUpFrame, gates, signal);
  low.addEventListener('change', () => closeUp.reshape(), { signal });
  const atDisc = boardFrame.appendChild(el('div', { class: 'at-disc empty' }));
  const { from, to, margin } = WHOLE_BOARD;
  atDisc.style.left = percent(START_X - from, to - from);
  atDisc.style.width = percent(2 * RADIUS, to - from);
  let zoom: Renderer['draw'] | undefined;
  let shownLane: number | undefined;
  return {
    draw(moment) {
      board.draw(moment);
      closeUp.draw(moment);
      zoom?.(moment);
      if (moment.aim?.lane === shownLane) return;
      shownLane = moment.aim?.lane;
      const edge = RAIL + margin;
      atDisc.classList.toggle('empty', shownLane === undefined);
      if (shownLane !== undefined) atDisc.style.top = percent(shownLane + edge, WIDTH + 2 * edge);
    },
    async prepare() {
      const { chalk, zoomIn } = await import('./in-play.ts');
      zoom ??= zoomIn(root, signal);
      for (const canvas of [board, closeUp]) canvas.chalk ??= chalk();
    },
    atDisc,
    farEnds: [closeUpFrame, boardFrame],
    handSpot: (slot) => ({
      x: slot < DISCS_IN_ROW ? -12.2 : -6.2,
      y: 38.2 - (slot % DISCS_IN_ROW) * 2.6,
      // Just enough to lay each on the one before.
      lift: slot * 0.001,
    }),
    waitingDisc(lane) {
      const { x, y, scale } = board.onScreen({ x: START_X, y: lane });
      return { x, y, radius: RADIUS * scale };
    },
    spotAt: (point) => board.spotAt(point) ?? closeUp.spotAt(point),
    onScreen: (spot) => board.onScreen(spot),
    bearing: FROM_ABOVE,
    board: boardFrame,
    placing: ({ x }) => ({ pan: (x / LENGTH - 0.5) * 0.8, distance: 0 }),
  };
}

/** It reads 3D. */
const DEEP_ICON = 'M3 6h6l-3.5 4.7a3.7 3.7 0 1 1-3 6M14 6v12h2a5.5 6 0 0 0 0-12z';

export const page: Page = (visit) => {
  const other = { route: 'sjoelen-3d', label: titleWords.playIn3d, icon: DEEP_ICON };
  return gamePage(sjoelen({ makeRenderer: fromAbove, other }))(visit);
};
