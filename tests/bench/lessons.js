// How often a modelled hand passes each lesson at one try, by copying what Show me does.
import { Hand } from '../../src/sjoel/input/hand.ts';
import { seeded } from '../../worker/random.ts';
import { judgeLesson } from '../../worker/sjoel/lesson-judge.ts';
import { LESSONS, lessonStart, solutionOf } from '../../worker/sjoel/lessons.ts';
import { ruleSetOf } from '../../worker/sjoel/match-boards.ts';
import { gateAimedAt } from '../../worker/sjoel/miss.ts';
import { trial } from '../../worker/sjoel/rules.ts';
import { dragOf, read } from '../src/sjoel/input/strokes.js';
import { bellOf, HANDS, ROLL, STROKES } from './modelled-hands.js';
import { printTable } from './table.js';

/** The smallest phone, in px: its length, where the waiting disc lies, and a cm there. */
const VIEW = { length: 390, disc: 105, scale: 7.5 };
/** The deviation of the time between two releases, as a share of the beat. */
const UNEVEN = 0.15;

const samplesOf = (stroke, angle, power, chance) =>
  STROKES[stroke === 'flick' ? 'push' : stroke](VIEW, angle, power, { ...chance, right: 200 });

/** The finger's line that gives a slide its angle, as a hand learns it. */
function fingerFor({ angle, power }, stroke, aid) {
  if (angle === 0) return 0;
  let [low, high] = [-0.6, 0.6];
  while (high - low > 0.002) {
    const middle = (low + high) / 2;
    if (read(samplesOf(stroke, middle, power, {}), { aid }).thrust.angle < angle) low = middle;
    else high = middle;
  }
  return low;
}

/** Where there are several compartments to fill, it is the first shown slide that is still of use. */
function meantSlide(lesson, { counts, hand }, board) {
  const solution = solutionOf(lesson);
  const gateOf = (move) => gateAimedAt(move, board).gate;
  const isOfUse = (move) => counts[gateOf(move)] < lesson.goal[gateOf(move)];
  const inTurn = solution[Math.min(lesson.hand - hand, solution.length - 1)];
  return (new Set(solution.map(gateOf)).size > 1 && solution.find(isOfUse)) || inTurn;
}

function passes(lesson, { errors, stroke, aid = lesson.aid }, seed) {
  const random = seeded(seed);
  const bell = bellOf(random);
  const chance = () => ({
    roll: { forward: ROLL * bell(), right: ROLL * bell() },
    phase: random(),
  });
  const [slides, gaps] = [[], []];
  let state = lessonStart(lesson);
  const hand = new Hand(ruleSetOf(state).board, {
    aid: () => aid,
    sways: () => false,
    onChange() {},
    onRelease(move) {
      gaps.push(lesson.beat && slides.length > 0 ? lesson.beat * (1 + UNEVEN * bell()) : null);
      slides.push(move);
      state = trial(state, move);
    },
  });
  while (!state.over) {
    const meant = meantSlide(lesson, state, hand.board);
    const by = meant.lane + errors.lane * bell() - hand.aim.lane;
    const drag = dragOf({ forward: VIEW.disc, right: 200 }, Math.PI / 2, by * VIEW.scale, chance());
    const dragged = read(drag, { aid, onDisc: true });
    if (dragged.kind === 'lane') hand.moveTo(hand.aim.lane + dragged.by / VIEW.scale);
    const angle = fingerFor(meant, stroke, aid) + (errors.angle * bell() * Math.PI) / 180;
    const samples = samplesOf(stroke, angle, meant.power * (1 + errors.power * bell()), chance());
    const reading = read(samples, { aid, onDisc: stroke === 'flick' });
    if (reading.kind !== 'slide') throw new Error(`A ${stroke} was read as ${reading.kind}.`);
    hand.release(reading.thrust);
  }
  return judgeLesson(lesson, slides, gaps).verdict === 'passed';
}

/** `player` has its `errors` and its `stroke`, and an `aid` if that is not to be the lesson's. */
export const passRate = (lesson, player, tries) =>
  Array.from({ length: tries }, (_, seed) => passes(lesson, player, seed + 1)).filter(Boolean)
    .length / tries;

const TRIES = 400;
const PLAYERS = {
  'Family, flick': { errors: HANDS.family, stroke: 'flick' },
  'Family, pull': { errors: HANDS.family, stroke: 'pull' },
  'Beginner, flick': { errors: HANDS.beginner, stroke: 'flick' },
  'Family, flick, kept to Easy aim': { errors: HANDS.family, stroke: 'flick', aid: 'easy' },
  'to Free hand': { errors: HANDS.family, stroke: 'flick', aid: 'free' },
};

export default function bench() {
  const rows = Object.entries(LESSONS).map(([id, lesson]) => [
    id,
    lesson.aid,
    ...Object.values(PLAYERS).map(
      (player) => `${Math.round(100 * passRate(lesson, player, TRIES))}%`,
    ),
  ]);
  printTable(`Lessons passed at one try, of ${TRIES}`, [
    ['Lesson', 'Aid', ...Object.keys(PLAYERS)],
    ...rows,
  ]);
}
