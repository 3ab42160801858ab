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
import { players } from '../../results/device.ts';
import { setting } from '../../shell/storage/settings.ts';
import { watchSize } from '../../shell/ui/canvas.ts';
import type { Host } from '../../shell/app/contract.ts';
import { el, prefersStillness } from '../../shell/ui/dom.ts';
import { leftHanded } from '../../shell/ui/handedness.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import { notify } from '../../shell/ui/notices.tsx';
import { DISC_HEIGHT, type Moment, type Renderer } from '../contract.ts';
import { FROM_NEAR_END, type Point } from '../input/bearing.ts';
import { watchWon } from '../prizes/watch.ts';
import type { Won } from '../prizes/won.ts';
import { BoardCanvas, farEnd } from '../top-down/board-canvas.ts';
import { chalk } from '../top-down/chalk.ts';
import { words } from '../words.ts';
import { BoardCamera } from './cameras.ts';
import { CAMERAS, Director } from './director.ts';
import { GlCanvas } from './gl-canvas.ts';
import { handSpot } from './hand-spots.ts';
import { BoardScene } from './scene.ts';
import { inScene } from './space.ts';
import './view-3d.css';

const cameraChoice = setting('camera', CAMERAS);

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
      pause.set(frame, lost && !signal.aborted);
      if (!lost) project();
    },
    onGoneForGood: onNoWebGl,
  });
  const scene = new BoardScene();
  // A touch is read from the near end, so that a stroke counts while the camera is on its way back.
  const [camera, nearEnd] = [new BoardCamera(), new BoardCamera()];
  const director = new Director();
  const upright = matchMedia('(orientation: portrait)');
  let request = 0;
  const inset = new BoardCanvas(
    insetFrame,
    (board) => ({ ...farEnd(board), upright: true }),
    signal,
  );
  inset.chalk = chalk();
  /** The rungs of whoever has the device. It is their room, unless another player is at the board. */
  let ownPrizes = 0;
  let shown: Moment = { board: CLASSIC_BOARD, discs: [], aim: null };

  function project(): void {
    const { shot } = director;
    camera.take(shot);
    nearEnd.take({ ...shot, ride: 0, chase: 0 });
    scene.guide.show(shown);
    scene.prizes.show(shown.prizes ?? ownPrizes);
    glCanvas.project(scene, camera);
    root.classList.toggle('chasing', shot.chase > BARELY);
    ringDisc(Math.max(shot.ride, shot.chase) < BARELY ? shown.aim : null);
  }

  /** In shares of the picture, which cost no layout to find. */
  function ringDisc(aim: Moment['aim']): void {
    atDisc.classList.toggle('empty', !aim);
    if (!aim) return;
    const [centre, edge] = [aim.lane, aim.lane + RADIUS].map((y) =>
      inScene({ x: START_X, y }, DISC_HEIGHT / 2).project(camera),
    );
    Object.assign(atDisc.style, {
      left: `${50 * (1 + centre.x)}%`,
      top: `${50 * (1 - centre.y)}%`,
      width: `${100 * (edge.x - centre.x)}%`,
    });
  }

  /** A slide brings its own frames. Without one, the camera asks for them for as long as it moves. */
  function direct(): void {
    const wishes = { camera: cameraChoice.get(), isStill: prefersStillness() };
    director.direct(shown, wishes, performance.now() / 1000);
    cancelAnimationFrame(request);
    const goesOn = !shown.slid && (director.isMoving || director.lingers) && !signal.aborted;
    request = goesOn ? requestAnimationFrame(onFrame) : 0;
  }

  function onFrame(): void {
    const [wasMoving, { aside }] = [director.isMoving, director.shot];
    direct();
    if (wasMoving || director.shot.aside !== aside) project();
  }

  function draw(moment: Moment): void {
    shown = moment;
    scene.show(moment);
    inset.draw(moment);
    // While the camera moves it draws every frame, and once is enough.
    if (request && director.isMoving && !moment.slid) return;
    direct();
    project();
  }

  function nextCamera(): void {
    const next = CAMERAS[(CAMERAS.indexOf(cameraChoice.get()) + 1) % CAMERAS.length];
    cameraChoice.set(next);
    notify(words.cameras[next], 'camera');
    draw(shown);
  }

  function onScreen(spot: Disc): Point {
    const { left, top, width, height } = frame.getBoundingClientRect();
    const { x, y } = inScene(spot, DISC_HEIGHT / 2).project(nearEnd);
    return { x: left + (width * (1 + x)) / 2, y: top + (height * (1 - y)) / 2 };
  }

  function fit(): void {
    const { width, height } = frame.getBoundingClientRect();
    if (height === 0) return;
    const headroom = aboveBoard.getBoundingClientRect().bottom / height;
    for (const each of [camera, nearEnd]) each.fit(width / height, headroom);
    project();
  }

  const onResize = (width: number, height: number): void => {
    glCanvas.resize(width, height);
    fit();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (!pause.on && !event.repeat && gameKey(event) === 'c') nextCamera();
  };
  const onWon = ({ rungs }: Won): void => {
    if (ownPrizes !== (ownPrizes = rungs)) project();
  };
  watchWon(() => players.current, onWon, signal);
  watchSize(frame, onResize, signal);
  // A player's name gives the header a second line.
  watchSize(aboveBoard, fit, signal);
  addEventListener('keydown', onKey, { signal });
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    pause.set(frame, false);
  });
  host.removal.addEventListener('abort', () => {
    scene.free();
    glCanvas.close();
  });

  return {
    draw,
    buttons: [{ label: words.camera, icon: CAMERA_ICON, run: nextCamera }],
    handSpot: (slot) => handSpot(slot, upright.matches, leftHanded.get()),
    waitingDisc(lane) {
      const centre = onScreen({ x: START_X, y: lane });
      return { ...centre, radius: onScreen({ x: START_X, y: lane + RADIUS }).x - centre.x };
    },
    spotAt(point) {
      const { left, top, width, height } = frame.getBoundingClientRect();
      const ray = new Vector3(
        (2 * (point.x - left)) / width - 1,
        1 - (2 * (point.y - top)) / height,
        0.5,
      );
      ray.unproject(nearEnd).sub(nearEnd.position);
      const floor = ray.multiplyScalar(-nearEnd.position.y / ray.y).add(nearEnd.position);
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
