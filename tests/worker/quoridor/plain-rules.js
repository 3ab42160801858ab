// The rules once more, by pairs of numbers, a queue and a list of cut edges: nothing in common with the bitboards.

const AROUND = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];
const GOALS = {
  e1: ([, rank]) => rank === 8,
  a5: ([file]) => file === 8,
  e9: ([, rank]) => rank === 0,
  i5: ([file]) => file === 0,
};

const placeOf = ([letter, digit]) => [letter.charCodeAt(0) - 97, digit - 1];
const nameOf = ([file, rank]) => 'abcdefghi'[file] + (rank + 1);

/** The middles of the two edges that a fence cuts, and its own middle, all doubled to be whole. */
function pointsOf(fence) {
  const [x, y] = placeOf(fence).map((part) => 2 * part + 1);
  return [-1, 0, 1].map((by) => (fence[2] === 'h' ? 100 * (x + by) + y : 100 * x + y + by));
}

function stepFrom(cut, from, by) {
  const file = from[0] + by[0];
  const rank = from[1] + by[1];
  const isOff = file < 0 || file > 8 || rank < 0 || rank > 8;
  return isOff || cut.has(100 * (from[0] + file) + from[1] + rank) ? null : [file, rank];
}

/** Null if there is none. */
export function plainWay({ pawns, fences }, player) {
  const cut = new Set(fences.flatMap(pointsOf));
  const isHome = GOALS[(pawns.length === 2 ? ['e1', 'e9'] : Object.keys(GOALS))[player]];
  const queue = [placeOf(pawns[player])];
  const steps = [];
  steps[9 * queue[0][0] + queue[0][1]] = 0;
  for (const place of queue) {
    const soFar = steps[9 * place[0] + place[1]];
    if (isHome(place)) return soFar;
    for (const by of AROUND) {
      const to = stepFrom(cut, place, by);
      if (!to || steps[9 * to[0] + to[1]] !== undefined) continue;
      steps[9 * to[0] + to[1]] = soFar + 1;
      queue.push(to);
    }
  }
  return null;
}

/** With how many of the steps go round or over a pawn, and how many fences only rule 5 forbids. */
export function plainMoves({ pawns, fences, fencesLeft, turn }) {
  const cut = new Set(fences.flatMap(pointsOf));
  const isFree = (place) => place && !pawns.includes(nameOf(place));
  const [walks, jumps] = [[], []];
  for (const by of AROUND) {
    const next = stepFrom(cut, placeOf(pawns[turn]), by);
    if (isFree(next)) walks.push(next);
    else if (next) {
      const behind = stepFrom(cut, next, by);
      const around = AROUND.map((aside) => stepFrom(cut, next, aside));
      jumps.push(...(isFree(behind) ? [behind] : around.filter(isFree)));
    }
  }
  const fitting = [...(fencesLeft[turn] > 0 ? 'abcdefgh' : '')]
    .flatMap((file) => [...'12345678'].flatMap((rank) => [`${file}${rank}h`, `${file}${rank}v`]))
    .filter((fence) => !pointsOf(fence).some((point) => cut.has(point)));
  const allowed = fitting.filter((fence) =>
    pawns.every((_, player) => plainWay({ pawns, fences: [...fences, fence] }, player) !== null),
  );
  return {
    moves: [...new Set([...walks, ...jumps].map(nameOf)), ...allowed],
    jumps: jumps.length,
    shutIn: fitting.length - allowed.length,
  };
}
