// Each view turns the screen into the player's own directions, and the gestures know only those.

/** On screen, in CSS px. */
export interface Point {
  x: number;
  y: number;
}

/** A place on the screen in px. `forward` counts from the edge on the player's side. */
export interface Place {
  forward: number;
  right: number;
}

/** Where a finger was, and when, in ms. */
export interface Sample extends Place {
  time: number;
}

export interface Bearing {
  placeOf(point: Point, screenHeight: number): Place;
  pointOf(place: Place, screenHeight: number): Point;
}

export const FROM_ABOVE: Bearing = {
  placeOf: ({ x, y }) => ({ forward: x, right: y }),
  pointOf: ({ forward, right }) => ({ x: forward, y: right }),
};

export const FROM_NEAR_END: Bearing = {
  placeOf: ({ x, y }, height) => ({ forward: height - y, right: x }),
  pointOf: ({ forward, right }, height) => ({ x: right, y: height - forward }),
};

export const distance = (a: Place, b: Place): number =>
  Math.hypot(a.forward - b.forward, a.right - b.right);
