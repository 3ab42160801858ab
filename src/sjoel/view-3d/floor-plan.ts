// Where things are in the room, in cm: `ahead` of the board's near end, and `right` of its middle.

export interface Place {
  ahead: number;
  right: number;
}

export const ROOM = { near: -140, far: 290, width: 700, floor: -70, height: 200 };
export const TABLE = { near: -9, far: 214, width: 92 };
/** The sill is low, as in many Dutch front rooms. A player who looks down would miss a higher one. */
export const WINDOW = { width: 216, sill: 46, height: 130, panes: 5 };

export const CUP: Place = { ahead: 70, right: 38.5 };
export const PLATE: Place = { ahead: 60, right: -37.5 };
export const VASE: Place = { ahead: 156, right: -40.5 };
/** By rung: to the right and the left in turn, and the tall ones behind. Even an upright phone sees this strip. */
export const PRIZES: Place[] = [74, 103, 138, 182].flatMap((ahead) => [
  { ahead, right: 27.5 },
  { ahead, right: -27.5 },
]);
export const CLOGS: Place = { ahead: 262, right: 84 };
export const CHAIRS: Place[] = [
  { ahead: 128, right: 74 },
  { ahead: 96, right: -76 },
];
