import { MathUtils, PerspectiveCamera } from 'three';
import { CLASSIC_BOARD, START_X, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import { ease } from '../../shell/play/playback.ts';

const { lerp } = MathUtils;

// A camera rides one rail, from where the player stands to just before the gates.
const STANDING = { from: -56, height: 39, at: 46.5 };
const AT_THE_GATES = { from: 122, height: 74, at: 175 };

// In a chase, these are from the disc. It is low on the open board, and rises to see over the bar.
const CHASING = { from: -40, height: 21, at: 10 };
const OVER_THE_BAR = { from: -27, height: 50, at: 0 };
/** cm before the bar over which it rises. */
const RISE = 75;
/** It goes only part of the way across with the disc, so that a rebound does not swing the picture. */
const TRACKING = 0.65;

/** A spot that the camera has left its rail for, by a `share` from 0 to 1. */
export interface Focus extends Disc {
  share: number;
}

/** cm along the standing camera's axis to the start line. */
const START_DEPTH =
  ((START_X - STANDING.from) * (STANDING.at - STANDING.from) + STANDING.height ** 2) /
  Math.hypot(STANDING.at - STANDING.from, STANDING.height);

/** Shares of the height, from the top, at which the standing camera sees these. */
const [FAR_END, START_LINE] = [0.15, 0.73];

const FIELD_OF_VIEW = 38;
/** On a narrower screen the view widens, so that the hand and the whole near end stay in it. */
const NARROWEST = 1.5;

/** How far along the rail a camera is that follows a disc at `x`. It stays behind the disc. */
export const following = (x: number): number =>
  ease((x - START_X) / (CLASSIC_BOARD.barFront - START_X)) * 0.9;

type Pose = typeof STANDING;

const between = (one: Pose, other: Pose, share: number): Pose => ({
  from: lerp(one.from, other.from, share),
  height: lerp(one.height, other.height, share),
  at: lerp(one.at, other.at, share),
});

function closeTo(x: number): Pose {
  const risen = ease(1 + (x - CLASSIC_BOARD.barFront) / RISE);
  const { from, height, at } = between(CHASING, OVER_THE_BAR, risen);
  return { from: x + from, height, at: x + at };
}

export class RailCamera extends PerspectiveCamera {
  constructor() {
    super(FIELD_OF_VIEW, 1, 10, 900);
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
  rideTo(share: number, aside: number, focus: Focus = { x: 0, y: 0, share: 0 }): void {
    const onRail = between(STANDING, AT_THE_GATES, share);
    const { from, height, at } = between(onRail, closeTo(focus.x), focus.share);
    const x = aside * (1 - share) * (1 - focus.share);
    const across = x + (focus.y - WIDTH / 2) * TRACKING * focus.share;
    this.position.set(across, height, -from);
    this.lookAt(across, 0, -at);
    this.updateMatrixWorld();
    // The lens shifts back, so that the start line stays where it is under the finger.
    this.filmOffset = (-x / START_DEPTH) * this.getFilmWidth();
    this.updateProjectionMatrix();
  }
}
