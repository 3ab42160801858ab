/** A short id of 64 bits, which every device makes alike of the same text. */
export function idOf(text: string): string {
  let [low, high] = [0x9e3779b9, 0x85ebca6b];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x2c1b3c6d);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x297a2d39);
    high ^= high >>> 13;
  }
  return `${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`;
}
