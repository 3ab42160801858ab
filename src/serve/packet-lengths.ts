/**
 * Follows a stream of MQTT packets, which may be cut anywhere. Gives a function that takes the next
 * piece, and gives the greatest length that a header in it announces.
 */
export function packetLengths(): (piece: Uint8Array) => number {
  /** Bytes before the next packet's length: the rest of this packet, and the next one's type. */
  let ahead = 1;
  let [length, weight] = [0, 1];
  return (piece) => {
    let [at, greatest] = [ahead, 0];
    while (at < piece.length) {
      // Seven bits a byte, the lowest first. The eighth says that more follow.
      const byte = piece[at++];
      length += (byte & 127) * weight;
      weight *= 128;
      greatest = Math.max(greatest, length);
      if (byte < 128) [at, length, weight] = [at + length + 1, 0, 1];
    }
    ahead = at - piece.length;
    return greatest;
  };
}
