// Shared by the tests and the benchmark, each of which hands in its own copy of the rules.

export function after({ start, play }, moves) {
  return moves
    .split(' ')
    .filter(Boolean)
    .reduce((state, move) => {
      const played = play(state, move);
      if (!played.ok) throw new Error(`${move}: ${played.reason}`);
      return played.state;
    }, start());
}

/** The positions after so many plies. */
export function countMoves(rules, state, depth) {
  const moves = rules.legalMoves(state);
  if (depth === 1) return moves.length;
  return moves.reduce(
    (sum, move) => sum + countMoves(rules, rules.play(state, move).state, depth - 1),
    0,
  );
}

/** Plays random moves, about half of them steps. */
export function wander(rules, random, plies) {
  let state = rules.start();
  for (let ply = 0; ply < plies; ply++) {
    const stepping = random() < 0.5;
    const moves = rules.legalMoves(state).filter((move) => !stepping || move.length === 2);
    const next = rules.play(state, moves[Math.floor(random() * moves.length)]).state;
    if (next.winner === null) state = next;
  }
  return state;
}

/** Plays a game out between two levels, and gives the winner. */
export function duel(rules, from, levels, seed) {
  let state = from;
  while (state.winner === null)
    state = rules.play(state, rules.bestMove(state, { level: levels[state.turn], seed })).state;
  return state.winner;
}
