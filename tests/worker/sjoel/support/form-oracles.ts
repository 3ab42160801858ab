// The forms as their rules describe them, each with its own copy of every number. It imports no source.
import * as match from './match-oracle.ts';
import * as classic from './oracle.ts';

const { R, length, scoreByFaces } = classic;
const FACES = [2, 3, 4, 1];

export const woodOf = ({ board }) =>
  board ? { ...match, bar: 160.6 } : { ...classic, bar: 170.6 };

export const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** Each round adds all the scores so far, and one that is not played repeats the last. */
export function tripleCount(scores) {
  const three = [0, 1, 2].map((round) => scores[round] ?? scores.at(-1));
  return total([1, 2, 3].map((rounds) => total(three.slice(0, rounds))));
}

export const tenPack = (counts) =>
  counts.every((count, at) => count === FACES[at]) ? 60 : scoreByFaces(counts);

/** Calls 1, 2, 3, 4, 1, 2 and so on, until a compartment has no disc left to answer with. */
export function nextInSwitch(counts) {
  const left = [...counts];
  for (let face = 1; ; face = (face % 4) + 1)
    if (left[FACES.indexOf(face)]-- === 0) return FACES.indexOf(face);
}

/** The counts once a referee has taken these arrivals one by one, in the order that keeps the most. */
export function afterSwitch(counts, arrivals) {
  const outcomes = arrivals.map((gate, at) =>
    afterSwitch(
      gate === nextInSwitch(counts) ? counts.with(gate, counts[gate] + 1) : counts,
      arrivals.toSpliced(at, 1),
    ),
  );
  return outcomes.reduce((best, each) => (total(each) > total(best) ? each : best), counts);
}

/**
 * Whether a disc met a side rail before the bar, from its places alone. A touch comes between two
 * frames, so it is null where another disc or the bar could have turned it instead.
 */
export function touchedSide(frames, disc, bar) {
  let verdict = false;
  for (let frame = 0; frame + 1 < frames.length; frame++) {
    const [was, from, to, next] = [-1, 0, 1, 2].map(
      (by) => frames[Math.min(Math.max(frame + by, 0), frames.length - 1)][disc],
    );
    const way = Math.max(
      ...[
        [was, from],
        [from, to],
        [to, next],
      ].map(([a, b]) => length(a.x - b.x, a.y - b.y)),
    );
    const off = ({ y }) => (from.y < 20 ? y : 40 - y) - R;
    if (way === 0 || off(from) > 8 || Math.min(from.x, to.x) > bar - 1.5) continue;
    const isNear = (other, at) => {
      const apart = length(other.x - from.x, other.y - from.y);
      const itsWay = length(other.x - frames[frame + 1][at].x, other.y - frames[frame + 1][at].y);
      return apart > 0 && apart < 2 * R + 2 * (way + itsWay);
    };
    const isAlone =
      Math.max(was.x, from.x, to.x, next.x) + way / 2 < bar - R && !frames[frame].some(isNear);
    const [closing, leaving] = [off(was) - off(from), off(next) - off(to)];
    const reach = isAlone && frame > 0 ? 1.2 * Math.max(closing, leaving) : 1.2 * way;
    if (off(from) + off(to) > reach + 1e-4) continue;
    if (isAlone && closing > 1e-4 && leaving > 1e-4) return true;
    verdict = null;
  }
  return verdict;
}
