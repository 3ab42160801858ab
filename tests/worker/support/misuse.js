// Wrong values for every part of every argument. Shared by the tests and the benchmark.

const MILLION = 1_000_000;
const loop = [];
loop.push(loop);

/** Values that fit no field, among them those that `String` throws on or takes long over. */
export const JUNK = [
  NaN,
  Infinity,
  -1e300,
  10n,
  Symbol('junk'),
  Object.create(null),
  { toString: 1 },
  () => 1,
  loop,
  Array(MILLION),
  Array(MILLION).fill(1),
];

/** Wrong for most fields, and right for some. */
export const ODD = [undefined, null, true, -1, 0.5, 1e9, '', '1', 'x'.repeat(MILLION), [], {}];

/** The way to each part of a value, the whole included. Of a list, only the ends are taken. */
function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [[]];
  const keys = Object.keys(value);
  const taken = Array.isArray(value) && keys.length > 2 ? [keys[0], keys.at(-1)] : keys;
  return [[], ...taken.flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))];
}

function replaced(value, [key, ...rest], part) {
  if (key === undefined) return part;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  copy[key] = replaced(value[key], rest, part);
  return copy;
}

/** What a call gives, or the reason of its RangeError. Any other error is thrown on. */
export function answerOf(call) {
  try {
    const value = call();
    return value?.ok === false ? { reason: value.reason, thrown: false } : { value };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { reason: error.message, thrown: true };
  }
}

/** Each export with sound arguments from the middle of a game, under the names that a reason uses. */
export function soundCalls({ sjoel, quoridor, wall, sheet }) {
  const computer = { level: 2, seed: 1 };
  const slide = { lane: 14.9, angle: 0, power: 0.75 };
  let board = sjoel.start({ rules: 'federation' });
  for (let disc = 0; disc < 40; disc++)
    board = sjoel.slide(board, sjoel.chooseSlide(board, { level: 1, seed: 1 })).state;
  const position = ['e2', 'c5h', 'f3v', 'e8', 'e3'].reduce(
    (state, move) => quoridor.play(state, move).state,
    quoridor.start(),
  );
  const ofFour = quoridor.play(quoridor.start({ players: 4 }), 'c5h').state;
  const dealt = wall.start(1);
  const stones = wall.solve(dealt);
  const begun = stones.slice(0, 5).reduce((state, stone) => wall.place(state, stone).state, dealt);
  const row = { player: 'Anna', date: '2026-12-25', counts: [4, 4, 5, 3] };
  const bytes = new TextEncoder().encode(sheet.writeSheet([row]));
  const throwing = (name, run, args) => ({ name, run, args, throws: true });
  const refusing = (name, run, args) => ({ name, run, args, throws: false });
  return [
    throwing('sjoel start', sjoel.start, { options: { rules: '20-2', board: 3 } }),
    throwing('boardOf', sjoel.boardOf, { state: sjoel.start({ rules: '20-2', board: 3 }) }),
    refusing('slide', sjoel.slide, { state: board, slide }),
    throwing('chooseSlide', sjoel.chooseSlide, { state: board, level: computer }),
    throwing('score', sjoel.score, { count: row.counts }),
    refusing('play', quoridor.play, { state: position, move: 'e7' }),
    throwing('legalMoves', quoridor.legalMoves, { state: position }),
    refusing('validFence', quoridor.validFence, { state: position, fence: 'a1h' }),
    throwing('pathLength', quoridor.pathLength, { state: position, player: 0 }),
    throwing('bestMove', quoridor.bestMove, { state: position, level: computer }),
    throwing('analyse', quoridor.analyse, { state: { ...position, fencesLeft: [0, 0] } }),
    throwing('bestMove among four', quoridor.bestMove, { state: ofFour, level: computer }),
    refusing('play among four', quoridor.play, { state: ofFour, move: 'b5' }),
    throwing('stone-wall start', wall.start, { seed: 1, level: 'easy' }),
    refusing('place', wall.place, { state: begun, stone: stones[5] }),
    refusing('undo', wall.undo, { state: begun }),
    throwing('solve', wall.solve, { state: begun }),
    throwing('writeSheet', sheet.writeSheet, { rows: [row, row] }),
    // Bytes have no parts that could be of another kind.
    { ...refusing('readSheet', sheet.readSheet, { bytes }), paths: [['bytes']] },
  ];
}

/** The call with each part of each argument replaced by each of these values in turn. */
export const misuses = ({ run, args, paths = pathsIn(args).slice(1) }, values) =>
  paths.flatMap((path) =>
    values.map((value) => {
      const handed = Object.values(replaced(args, path, value));
      return { path, value, call: () => run(...handed) };
    }),
  );

/** Walls that are sound, and that no search would finish. */
export const ENDLESS_WALLS = [
  { width: 32, courseCount: 10, pile: Array.from({ length: 150 }, (_, at) => 2 + (at % 2)) },
  { width: 30, courseCount: 20, pile: Array.from({ length: 120 }, (_, at) => 1 + (at % 12)) },
  { width: 32, courseCount: 2, pile: Array.from({ length: 60 }, (_, at) => 1 + (at % 20)) },
  { width: 5, courseCount: 400, pile: Array.from({ length: 1000 }, (_, at) => 2 + (at % 2)) },
].map((puzzle) => ({
  ...puzzle,
  shortUnder: 3,
  courses: [[]],
  score: 0,
  status: 'building',
  line: null,
}));
