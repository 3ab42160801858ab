import { MathUtils, PerspectiveCamera } from 'three';
import { CLASSIC_BOARD, LENGTH, START_X, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import { ease } from '../../shell/play/playback.ts';

const { lerp } = MathUtils;

/** Where the camera is wanted. Each share runs from 0 to 1. */
export interface Shot {
  /** cm to the right of the board's middle at which the player stands. */
  aside: number;
  /** The share by which a longer lens brings the gates nearer. The start line stays put. */
  zoom: number;
  /** The share of the way up the board. */
  ride: number;
  /** The share by which it has gone in close to `subject`. */
  chase: number;
  subject: Disc;
}

export const STANDING: Shot = { aside: 0, zoom: 0, ride: 0, chase: 0, subject: { x: 0, y: 0 } };

/** The camera's place is in cm, and its lens in heights of the picture. */
interface Pose {
  from: number;
  height: number;
  across: number;
  /** rad below level. */
  pitch: number;
  focal: number;
  /** Where the lens's axis is, from the picture's middle. */
  right: number;
  down: number;
}

/** How the board lies in the picture for a player at its near end, in heights of the picture. */
interface Framing {
  /** From the top. */
  startLine: number;
  /** From there up to the far end. */
  span: number;
  /** A cm on the start line. */
  scale: number;
  /** The far end's width, as a share of the start line's. */
  taper: number;
  /** The same at full zoom. Any more, and the near end would hide the start line. */
  zoomed: number;
  pitch: number;
  /** That of the lens when it has left the near end. */
  focal: number;
}

/** An eye 39 cm above the floor and 56 cm behind the board, with 38° of view. */
const WIDE = {
  startLine: 0.73,
  span: 0.543,
  scale: 0.01876,
  taper: 0.306,
  zoomed: 0.54,
  pitch: 0.364,
};
const WIDE_FOCAL = 1.452;
/** On a narrower screen the view widens, so that the hand and the whole near end stay in it. */
const NARROWEST = 1.5;

/** What is below the start line is room to pull. */
const UPRIGHT = { startLine: 0.71, taper: 0.44, zoomed: 0.6, pitch: 0.45 };
/** cm of the start line that the width shows: the board, and the power ring at either rail. */
const UPRIGHT_ACROSS = 48;
/** A squarer picture is framed as if it were this narrow. */
const WIDEST_UPRIGHT = 0.57;
/** In widths. At the gates it shows the whole bar. */
const UPRIGHT_FOCAL = 1.8;

/** cm at the far end that are kept free above it, for the bar's top. */
const BAR_ROOM = 5;

type Place = Record<'from' | 'height' | 'at', number>;

const AT_THE_GATES = { from: 122, height: 74, at: 175 };
// In a chase, these are from the disc. It is low on the open board, and rises to see over the bar.
const CHASING = { from: -40, height: 21, at: 10 };
const OVER_THE_BAR = { from: -27, height: 50, at: 0 };
/** cm before the bar over which it rises. */
const RISE = 75;
/** It goes only part of the way across with the disc, so that a rebound does not swing the picture. */
const TRACKING = 0.65;

/** How far a camera has ridden that follows a disc at `x`. It stays behind the disc. */
export const following = (x: number): number =>
  ease((x - START_X) / (CLASSIC_BOARD.barFront - START_X)) * 0.9;

function between<Key extends string>(
  one: Record<Key, number>,
  other: Record<Key, number>,
  share: number,
): Record<Key, number> {
  const mixed = { ...one };
  for (const key in one) mixed[key] = lerp(one[key], other[key], share);
  return mixed;
}

function wide(aspect: number, headroom: number): Framing {
  const narrow = Math.min(aspect / NARROWEST, 1);
  const startLine = lerp(0.5, WIDE.startLine, narrow);
  // It shrinks towards the start line, so that the disc stays where the hand is.
  const size = Math.min((startLine - headroom) / (WIDE.span + BAR_ROOM * WIDE.scale * 0.4), narrow);
  const [span, scale, focal] = [WIDE.span, WIDE.scale, WIDE_FOCAL].map((each) => each * size);
  return { ...WIDE, startLine, span, scale, focal };
}

function upright(aspect: number, headroom: number): Framing {
  const width = Math.min(aspect, WIDEST_UPRIGHT);
  const scale = width / UPRIGHT_ACROSS;
  const span = UPRIGHT.startLine - headroom - BAR_ROOM * scale * UPRIGHT.taper;
  return { ...UPRIGHT, span, scale, focal: UPRIGHT_FOCAL * width };
}

/** The one pose that gives this framing: a size goes by the inverse of its depth. */
function atNearEnd(framing: Framing, { aside, zoom }: Shot): Pose {
  const { startLine, scale } = framing;
  const taper = lerp(framing.taper, framing.zoomed, zoom);
  const span = framing.span - BAR_ROOM * scale * (taper - framing.taper);
  const pitch = (framing.pitch * (1 - taper)) / (1 - framing.taper);
  const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];
  const depth = ((LENGTH - START_X) * cos * taper) / (1 - taper);
  const height = (span * cos) / (scale * (1 - taper));
  const behind = (depth - height * sin) / cos;
  return {
    from: START_X - behind,
    height,
    across: aside,
    pitch,
    focal: scale * depth,
    // The lens shifts, so that the start line stays where it is under the finger.
    right: scale * aside,
    down: startLine - 0.5 - scale * (height * cos - behind * sin),
  };
}

function upTheBoard({ from, height, at }: Place, across: number, focal: number): Pose {
  return { from, height, across, pitch: Math.atan2(height, at - from), focal, right: 0, down: 0 };
}

function closeTo({ x, y }: Disc, focal: number): Pose {
  const risen = ease(1 + (x - CLASSIC_BOARD.barFront) / RISE);
  const { from, height, at } = between(CHASING, OVER_THE_BAR, risen);
  return upTheBoard({ from: x + from, height, at: x + at }, (y - WIDTH / 2) * TRACKING, focal);
}

/** How far the bar is below the picture's middle. */
function barIn({ from, height, pitch, focal, down }: Pose): number {
  return down + focal * Math.tan(Math.atan2(height, CLASSIC_BOARD.barFront - from) - pitch);
}

/** The bar goes straight from its one place in the picture to the other, and so stays below the header. */
function onTheWay(one: Pose, other: Pose, share: number): Pose {
  const pose = between(one, other, share);
  return { ...pose, down: pose.down + lerp(barIn(one), barIn(other), share) - barIn(pose) };
}

export class BoardCamera extends PerspectiveCamera {
  #framing = wide(NARROWEST, 0);

  constructor() {
    super(undefined, NARROWEST, 10, 900);
  }

  /** `headroom` is the share of the height that the header takes. The gates stay below it. */
  fit(aspect: number, headroom: number): void {
    this.aspect = aspect;
    this.#framing = (aspect <= 1 ? upright : wide)(aspect, headroom);
  }

  take(shot: Shot): void {
    const [framing, { aspect }] = [this.#framing, this];
    const atGates = upTheBoard(AT_THE_GATES, 0, framing.focal);
    const riding = onTheWay(atNearEnd(framing, shot), atGates, shot.ride);
    const pose = between(riding, closeTo(shot.subject, framing.focal), shot.chase);
    this.position.set(pose.across, pose.height, -pose.from);
    this.rotation.x = -pose.pitch;
    this.updateMatrixWorld();
    this.fov = MathUtils.radToDeg(2 * Math.atan(0.5 / pose.focal));
    this.setViewOffset(aspect, 1, -pose.right, -pose.down, aspect, 1);
  }
}
