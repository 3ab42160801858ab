// How large the stones can lie in the tray. All in CSS px.

/** The least that a button measures, and what it adds around its stone. */
const FINGER = 44;
const SURROUND = 6;
/** Stones with less than this to a unit are too small to lie side by side. */
const LEAST_SPREAD = 17;
const LARGEST = 44;
const SMALLEST = 8;

export interface Room {
  width: number;
  height: number;
}

export interface Packing {
  unit: number;
  /** Stones of one width lie on each other, as one button. */
  stacked: boolean;
}

function largestUnit(widths: number[], tall: number, room: Room): number {
  for (let unit = LARGEST; unit > SMALLEST; unit--) {
    const lengths = widths.map((width) => Math.max(width * unit + SURROUND, FINGER));
    let [rows, reach] = [1, 0];
    for (const length of lengths) {
      if (reach + length > room.width) [rows, reach] = [rows + 1, 0];
      reach += length;
    }
    const height = rows * Math.max(tall * unit + SURROUND, FINGER);
    if (height <= room.height && Math.max(...lengths) <= room.width) return unit;
  }
  return SMALLEST;
}

/** For the whole pile, so that no stone changes size as the tray empties. `tall` is in units. */
export function pack(pile: number[], tall: number, room: Room): Packing {
  const widths = pile.toSorted((a, b) => a - b);
  const unit = largestUnit(widths, tall, room);
  if (unit >= LEAST_SPREAD) return { unit, stacked: false };
  return { unit: largestUnit([...new Set(widths)], tall, room), stacked: true };
}
