// The WebGL context, and all that can go wrong with it.
import { WebGLRenderer, type Camera, type Scene } from 'three';
import { addSurface, type Surface } from '../../shell/ui/canvas.ts';
import { el } from '../../shell/ui/dom.ts';
import { Sharpness } from './sharpness.ts';

export class NoWebGl extends Error {}

const MOST_PIXEL_RATIO = 2;
/** A large, dense screen would otherwise cost a tablet's battery dearly. */
const MOST_PIXELS = 3_000_000;
/** ms to wait for the browser to give a lost context back, before asking for a new one. */
const PATIENCE = 2000;
/** ms without a frame, after which the picture counts as still. */
const STILL_AFTER = 200;

const ATTRIBUTES = { antialias: true, alpha: false, stencil: false };

function openRenderer(frame: HTMLElement): WebGLRenderer {
  // Safari 16 has an OffscreenCanvas, but no WebGL on it.
  const surfaces = [
    (): Surface => addSurface(frame),
    (): Surface => frame.appendChild(el('canvas', { class: 'layer' })),
  ];
  for (const add of surfaces) {
    frame.querySelector('canvas')?.remove();
    const canvas = add();
    const context = (canvas as OffscreenCanvas).getContext('webgl2', ATTRIBUTES);
    if (context) return new WebGLRenderer({ canvas, context });
  }
  throw new NoWebGl();
}

export interface Mishaps {
  /** The picture has gone, or is back and must be drawn again. */
  onLost(lost: boolean): void;
  onGoneForGood(): void;
}

export class GlCanvas {
  readonly #frame: HTMLElement;
  readonly #mishaps: Mishaps;
  #renderer: WebGLRenderer | null = null;
  #listening = new AbortController();
  #size: [number, number] | null = null;
  #timer = 0;
  readonly #sharpness = new Sharpness();
  #nextFrame = 0;
  #stillTimer = 0;

  /** @throws NoWebGl */
  constructor(frame: HTMLElement, mishaps: Mishaps) {
    this.#frame = frame;
    this.#mishaps = mishaps;
    this.#open();
  }

  #open(): void {
    const renderer = (this.#renderer = openRenderer(this.#frame));
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const onLoss = (): void => {
      this.#mishaps.onLost(true);
      this.#timer = setTimeout(() => this.#replace(), PATIENCE);
    };
    const onReturn = (): void => {
      clearTimeout(this.#timer);
      this.#mishaps.onLost(false);
    };
    renderer.domElement.addEventListener('webglcontextlost', onLoss, { signal });
    renderer.domElement.addEventListener('webglcontextrestored', onReturn, { signal });
  }

  #replace(): void {
    this.close();
    try {
      this.#open();
    } catch {
      this.#mishaps.onGoneForGood();
    }
    this.#mishaps.onLost(false);
  }

  /** Takes device pixels, and may use fewer. */
  resize(width: number, height: number): void {
    const share = Math.min(
      1,
      MOST_PIXEL_RATIO / devicePixelRatio,
      Math.sqrt(MOST_PIXELS / (width * height)),
    );
    this.#size = [Math.round(width * share), Math.round(height * share)];
  }

  project(scene: Scene, camera: Camera): void {
    if (!this.#size || !this.#renderer) return;
    clearTimeout(this.#stillTimer);
    const began = performance.now();
    const { share } = this.#sharpness;
    const onStill = (): void => {
      this.#sharpness.rest();
      if (share < 1) this.project(scene, camera);
    };
    // The wait for the next frame tells of lateness. The gap between two draws may be a slow finger.
    this.#nextFrame ||= requestAnimationFrame(() => {
      this.#nextFrame = 0;
      this.#sharpness.frameTook(performance.now() - began);
      this.#stillTimer = setTimeout(onStill, STILL_AFTER);
    });
    const [width, height] = this.#size.map((pixels) => Math.ceil(pixels * share));
    const canvas = this.#renderer.domElement;
    if (canvas.width !== width || canvas.height !== height)
      this.#renderer.setSize(width, height, false);
    const shaders = this.#renderer.info.programs?.length;
    this.#renderer.render(scene, camera);
    if (this.#renderer.info.programs?.length === shaders) return;
    // A frame that builds shaders is slow. Reading it back keeps the page as it was until it is done.
    const gl = this.#renderer.getContext();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** Browsers allow a page few contexts, so this gives it up now rather than at collection. */
  close(): void {
    clearTimeout(this.#timer);
    clearTimeout(this.#stillTimer);
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = 0;
    this.#listening.abort();
    this.#renderer?.dispose();
    if (this.#renderer?.getContext().isContextLost() === false) this.#renderer.forceContextLoss();
    this.#renderer = null;
  }
}
