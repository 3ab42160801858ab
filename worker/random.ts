/** Gives the next number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A counter through an integer hash: 32-bit arithmetic only, so every engine agrees. */
export function seeded(seed: number): Random {
  let counter = seed | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
  };
}

export const pick = <Item>(random: Random, items: ArrayLike<Item>): Item =>
  items[Math.floor(random() * items.length)];
