import { PerspectiveCamera } from 'three';
import { CLASSIC_BOARD, START_X } from '../../../worker/sjoel/board.ts';
import { ease } from '../../shell/play/playback.ts';

// A camera rides one rail, from where the player stands to just before the gates.
const STANDING = { from: -52, height: 47, at: 41 };
const AT_THE_GATES = { from: 122, height: 74, at: 175 };

/** cm along the standing camera's axis to the start line. */
const START_DEPTH =
  ((START_X - STANDING.from) * (STANDING.at - STANDING.from) + STANDING.height ** 2) /
  Math.hypot(STANDING.at - STANDING.from, STANDING.height);

/** Shares of the height, from the top, at which the standing camera sees these. */
const [FAR_END, START_LINE] = [0.045, 0.73];

const FIELD_OF_VIEW = 38;
/** On a narrower screen the view widens, so that the hand and the whole near end stay in it. */
const NARROWEST = 1.5;

/** How far along the rail a camera is that follows a disc at `x`. It stays behind the disc. */
export const following = (x: number): number =>
  ease((x - START_X) / (CLASSIC_BOARD.barFront - START_X)) * 0.9;

export class RailCamera extends PerspectiveCamera {
  constructor() {
    super(FIELD_OF_VIEW, 1, 20, 520);
  }

  /** `headroom` is the share of the height that the header takes. The gates stay below it. */
  fit(aspect: number, headroom: number): void {
    const shrink = Math.min((START_LINE - headroom) / (START_LINE - FAR_END), 1);
    const narrow = Math.min(aspect / NARROWEST, 1);
    this.zoom = Math.min(shrink, narrow);
    // It shrinks towards the start line, so that the disc stays where the hand is.
    this.setViewOffset(aspect, 1, 0, (0.5 - START_LINE) * (narrow - this.zoom), aspect, 1);
  }

  /**
   * `share` is 0 for standing, and 1 for at the gates. The player stands `aside` cm to the right,
   * behind the disc, so that straight up the screen is straight up the lane.
   */
  rideTo(share: number, aside: number): void {
    const mix = (key: keyof typeof STANDING): number =>
      STANDING[key] + (AT_THE_GATES[key] - STANDING[key]) * share;
    const x = aside * (1 - share);
    this.position.set(x, mix('height'), -mix('from'));
    this.lookAt(x, 0, -mix('at'));
    this.updateMatrixWorld();
    // The lens shifts back, so that the start line stays where it is under the finger.
    this.filmOffset = (-x / START_DEPTH) * this.getFilmWidth();
    this.updateProjectionMatrix();
  }
}
