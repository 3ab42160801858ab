// The view from where the player stands.
import { Vector3 } from 'three';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import {
  CLASSIC_BOARD,
  LENGTH,
  RADIUS,
  START_X,
  WIDTH,
  type Disc,
} from '../../../worker/sjoel/board.ts';
import { watchSize } from '../../shell/ui/canvas.ts';
import type { Host } from '../../shell/app/contract.ts';
import { el, iconButton } from '../../shell/ui/dom.ts';
import { leftHanded } from '../../shell/ui/handedness.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import { notify } from '../../shell/ui/notices.ts';
import { DISC_HEIGHT, type Moment, type Renderer } from '../contract.ts';
import { FROM_NEAR_END, type Point } from '../input/bearing.ts';
import { BoardCanvas, farEnd } from '../top-down/board-canvas.ts';
import { words } from '../words.ts';
import { RailCamera } from './cameras.ts';
import { Chase } from './chase.ts';
import { cameraChoice, CAMERAS, Director } from './director.ts';
import { alongFor } from './guide.ts';
import { GlCanvas } from './gl-canvas.ts';
import { BoardScene } from './scene.ts';
import { inScene, TABLE_LEVEL } from './space.ts';
import { Stance } from './stance.ts';
import './view-3d.css';

const DISCS_IN_STACK = 10;
/** The share of its way from which the camera counts as having left. */
const BARELY = 0.05;
const CAMERA_ICON = 'M3 8h12v9H3zM15 11l6-3v9l-6-3';

export function playersEye(root: HTMLElement, host: Host<Sjoel>, onNoWebGl: () => void): Renderer {
  const { pause, signal } = host;
  const [frame, insetFrame] = [el('div', { class: 'scene' }), el('div')];
  root.classList.add('view-3d');
  const aboveBoard = el('div', { class: 'headroom' });
  const atDisc = el('div', { class: 'at-disc' });
  root.append(frame, atDisc, aboveBoard, el('div', { class: 'close-up' }, insetFrame));
  const glCanvas = new GlCanvas(frame, {
    onLost(lost) {
      pause.set(frame, lost);
      if (!lost) project();
    },
    onGoneForGood: onNoWebGl,
  });
  const scene = new BoardScene();
  const camera = new RailCamera();
  const director = new Director(redraw, signal);
  const stance = new Stance(redraw, signal);
  const chase = new Chase(project, signal);
  const inset = new BoardCanvas(
    insetFrame,
    (board) => ({ ...farEnd(board), upright: true }),
    signal,
  );
  let shown: Moment = { board: CLASSIC_BOARD, discs: [], aim: null };

  function project(): void {
    const atGates = cameraChoice.get() === 'gates' ? director.share : 0;
    camera.rideTo(director.share, stance.aside, chase.focus);
    scene.guide.show(shown, atGates);
    glCanvas.project(scene, camera);
    root.classList.toggle('chasing', chase.focus.share > BARELY);
    ringArrow(atGates);
  }

  /** In shares of the picture, which cost no layout to find. */
  function ringArrow(atGates: number): void {
    const { aim, board } = shown;
    const inView = chase.focus.share < BARELY && (atGates > 0 || director.share < BARELY);
    atDisc.classList.toggle('empty', !aim || !inView);
    if (!aim || !inView) return;
    const x = alongFor(board, atGates);
    const [centre, edge] = [aim.lane, aim.lane + RADIUS].map((y) =>
      inScene({ x, y }, DISC_HEIGHT / 2).project(camera),
    );
    Object.assign(atDisc.style, {
      left: `${50 * (1 + centre.x)}%`,
      top: `${50 * (1 - centre.y)}%`,
      width: `${100 * (edge.x - centre.x)}%`,
    });
  }

  /** While the chase moves it draws every frame, and once is enough. */
  function redraw(): void {
    if (!chase.moving) project();
  }

  function draw(moment: Moment): void {
    shown = moment;
    chase.follow(moment);
    director.direct(moment);
    stance.standBehind(moment.stance);
    scene.show(moment);
    inset.draw(moment);
    redraw();
  }

  function nextCamera(): void {
    const next = CAMERAS[(CAMERAS.indexOf(cameraChoice.get()) + 1) % CAMERAS.length];
    cameraChoice.set(next);
    notify(words.cameras[next], 'camera');
    draw(shown);
  }

  function onScreen(spot: Disc): Point {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const { x, y } = inScene(spot, DISC_HEIGHT / 2).project(camera);
    return { x: left + (width * (1 + x)) / 2, y: top + (height * (1 - y)) / 2 };
  }

  function fit(): void {
    const { width, height } = frame.getBoundingClientRect();
    if (height === 0) return;
    camera.fit(width / height, aboveBoard.getBoundingClientRect().bottom / height);
    project();
  }

  const onResize = (width: number, height: number): void => {
    glCanvas.resize(width, height);
    fit();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!pause.on && !event.repeat && gameKey(event) === 'c') nextCamera();
  };
  watchSize(frame, onResize, signal);
  // A player's name gives the header a second line.
  watchSize(aboveBoard, fit, signal);
  addEventListener('keydown', onKey, { signal });
  signal.addEventListener('abort', () => {
    scene.free();
    glCanvas.close();
    pause.set(frame, false);
  });

  return {
    draw,
    buttons: [iconButton(words.camera, CAMERA_ICON, nextCamera)],
    handSpot: (slot) => ({
      x: 29 - 6.5 * Math.floor(slot / DISCS_IN_STACK),
      // A stack that is made by hand is never quite straight.
      y: (leftHanded.get() ? -6.5 : WIDTH + 6.5) + 0.18 * Math.sin(slot * 2.4),
      lift: TABLE_LEVEL + (slot % DISCS_IN_STACK) * DISC_HEIGHT,
    }),
    waitingDisc(lane) {
      // With the camera up the board the disc is out of view, and the lane is dragged by its line.
      const away = Math.max(director.share, chase.focus.share) > BARELY;
      const x = away ? shown.board.barFront : START_X;
      const centre = onScreen({ x, y: lane });
      return { ...centre, radius: onScreen({ x, y: lane + RADIUS }).x - centre.x, anywhere: away };
    },
    spotAt(point) {
      const { left, top, width, height } = frame.getBoundingClientRect();
      const ray = new Vector3(
        (2 * (point.x - left)) / width - 1,
        1 - (2 * (point.y - top)) / height,
        0.5,
      );
      ray.unproject(camera).sub(camera.position);
      const floor = ray.multiplyScalar(-camera.position.y / ray.y).add(camera.position);
      return inset.spotAt(point) ?? { x: -floor.z, y: floor.x + WIDTH / 2 };
    },
    onScreen,
    bearing: FROM_NEAR_END,
    board: frame,
    atDisc,
    farEnds: [insetFrame],
    placing({ x, y }) {
      const distance = Math.min(Math.abs(x + camera.position.z) / (LENGTH + 50), 1);
      return { pan: (y / WIDTH - 0.5) * 1.8 * (1 - 0.6 * distance), distance };
    },
  };
}
