// Where things are in the room, in cm: `ahead` of the board's near end, and `right` of its middle.

export interface Place {
  ahead: number;
  right: number;
}

export const ROOM = { near: -140, far: 290, width: 700, floor: -70, height: 200 };
export const TABLE = { near: -9, far: 214, width: 92 };
/** The sill is low, as in many Dutch front rooms. A player who looks down would miss a higher one. */
export const WINDOW = { width: 216, sill: 46, height: 130, panes: 5 };

export const CUP: Place = { ahead: 78, right: 37.5 };
export const PLATE: Place = { ahead: 84, right: -35.5 };
export const VASE: Place = { ahead: 168, right: -37 };
export const CLOGS: Place = { ahead: 262, right: 84 };
export const CHAIRS: Place[] = [
  { ahead: 128, right: 74 },
  { ahead: 96, right: -76 },
];
