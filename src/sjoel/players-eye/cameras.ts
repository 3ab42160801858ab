import { PerspectiveCamera } from 'three';
import { BAR_FRONT, START_X } from '../../../worker/sjoel/board.ts';
import { ease } from '../../shell/playback.ts';

// A camera rides one rail, from where the player stands to just before the gates.
const STANDING = { from: -52, height: 47, at: 41 };
const AT_THE_GATES = { from: 122, height: 74, at: 175 };

const FIELD_OF_VIEW = 38;
/** On a narrower screen the view widens, so that the hand and the whole near end stay in it. */
const NARROWEST = 1.5;

/** How far along the rail a camera is that follows a disc at `x`. It stays behind the disc. */
export const following = (x: number): number => ease((x - START_X) / (BAR_FRONT - START_X)) * 0.9;

export class RailCamera extends PerspectiveCamera {
  constructor() {
    super(FIELD_OF_VIEW, 1, 20, 520);
  }

  fit(aspect: number): void {
    const widen = Math.max(NARROWEST / aspect, 1);
    this.aspect = aspect;
    this.zoom = 1 / widen;
    this.updateProjectionMatrix();
  }

  /** `share` is 0 for standing, and 1 for at the gates. */
  rideTo(share: number): void {
    const mix = (key: keyof typeof STANDING): number =>
      STANDING[key] + (AT_THE_GATES[key] - STANDING[key]) * share;
    this.position.set(0, mix('height'), -mix('from'));
    this.lookAt(0, 0, -mix('at'));
    this.updateMatrixWorld();
  }
}
