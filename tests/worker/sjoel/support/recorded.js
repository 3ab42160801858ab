// Plain JavaScript with no imports, so that Node, Chromium and QuickJS all run the same text.

/** A recorded game's place in its list says on which match board it is played. */
export const onMatchBoard = (game) => ({
  rules: game % 2 ? '20-2' : 'federation',
  board: game + 1,
});

/** Plays games given as flat lists of whole steps, and gives a hash of each one's every position. */
export async function hashGames(games, start, slide) {
  const bits = new DataView(new ArrayBuffer(8));
  const hashes = [];
  for (const steps of games) {
    let [low, high] = [0x811c9dc5, 0x9e3779b9];
    const mix = (number) => {
      bits.setFloat64(0, number);
      low = Math.imul(low ^ bits.getInt32(4) ^ (high >>> 15), 0x01000193);
      high = Math.imul(high ^ bits.getInt32(0) ^ (low >>> 13), 0x85ebca6b);
    };
    let state = await start(hashes.length);
    for (let at = 0; at < steps.length; at += 3) {
      const move = {
        lane: steps[at] / 100,
        angle: steps[at + 1] / 1e4,
        power: steps[at + 2] / 1e3,
      };
      const result = await slide(state, move);
      if (!result.ok) break;
      state = result.state;
      const { positions, frameCount, discCount } = result.track;
      for (const { x, y } of state.discs) [x, y].forEach(mix);
      // The last frame, because a tidy hides where the discs lay.
      positions.subarray((frameCount - 1) * discCount * 2).forEach(mix);
      [frameCount, state.round, state.score].forEach(mix);
    }
    hashes.push([high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join(''));
  }
  return hashes;
}
