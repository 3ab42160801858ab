// Whether a lesson's goal is reached, and why a disc that is in does not count towards it.
import { lessonStart, type Lesson } from './lessons.ts';
import { compartmentOf, OUT } from './line.ts';
import { ruleSetOf } from './match-boards.ts';
import type { Track } from './physics/track.ts';
import type { Slide } from './release.ts';
import { slide } from './rules.ts';
import type { State } from './state.ts';

/** What is wrong with a disc, wherever it ends. */
type Flaw = 'notLaid' | 'noRail' | 'early' | 'late';

export interface Uncounted {
  /** `elsewhere` is a compartment that the goal leaves out, and `spare` one that has enough. */
  why: Flaw | 'elsewhere' | 'spare';
  compartment: number;
  /** Whether it has stopped or failed to count with the last slide. */
  isNew: boolean;
}

export interface Judgement {
  verdict: 'passed' | 'failed' | 'open';
  /** Of the discs that the goal wanted at the start, so many are in. */
  counted: number;
  wanted: number;
  /** Every other disc that is in, and was not at the start. */
  uncounted: Uncounted[];
}

/** Seconds from the release before. Null where there is none to go by, as after a pause. */
export type Gap = number | null;

/** Of a beat. A late disc has more room than an early one, because a slow screen makes one late. */
const ON_THE_BEAT = { from: 0.6, to: 1.5 };

function flawOf(
  { onlyLaid, offRail, beat }: Lesson,
  track: Track,
  gap: Gap,
  barFront: number,
): Flaw | null {
  if (onlyLaid) return 'notLaid';
  const first = track.contacts.at(0);
  // The sides of a compartment sound as rails too.
  if (offRail && !(first?.kind === 'rail' && first.x < barFront)) return 'noRail';
  if (!beat || gap === null) return null;
  return gap < ON_THE_BEAT.from * beat ? 'early' : gap > ON_THE_BEAT.to * beat ? 'late' : null;
}

/** What is known of a disc on the board. */
interface Followed {
  flaw: Flaw | null;
  /** Whether it was found not to count, when the board was last still. */
  isTold?: boolean;
}

const sum = (counts: number[]): number => counts.reduce((all, count) => all + count, 0);

/** The oldest discs count first, so it is the latest that is spare. */
function tally(
  { goal }: Lesson,
  state: State,
  discs: Followed[],
  atStart: number[],
): Omit<Judgement, 'verdict'> {
  const isTotal = typeof goal === 'number';
  const asked = isTotal ? atStart.map(() => Infinity) : goal;
  const [found, uncounted]: [number[], Uncounted[]] = [[0, 0, 0, 0], []];
  for (const [at, disc] of discs.entries()) {
    const compartment = compartmentOf(state.discs[at], ruleSetOf(state));
    const room = Math.max(asked[compartment], atStart[compartment]);
    const why =
      compartment === OUT
        ? null
        : room === 0
          ? 'elsewhere'
          : (disc.flaw ?? (found[compartment] < room ? null : 'spare'));
    if (why) uncounted.push({ why, compartment, isNew: !disc.isTold });
    else if (compartment !== OUT) found[compartment]++;
    disc.isTold = why !== null;
  }
  const lacking = (counts: number[]): number =>
    isTotal
      ? Math.max(goal - sum(counts), 0)
      : sum(goal.map((least, at) => Math.max(least - counts[at], 0)));
  const wanted = lacking(atStart);
  return { counted: Math.max(wanted - lacking(found), 0), wanted, uncounted };
}

/** There is one of `gaps` for each slide. A goal that has been reached stays so. */
export function judgeLesson(lesson: Lesson, slides: Slide[], gaps: Gap[] = []): Judgement {
  let state = lessonStart(lesson);
  const [atStart, { barFront }] = [state.counts, ruleSetOf(state).board];
  let discs = state.discs.map((): Followed => ({ flaw: null }));
  let [found, isPassed] = [tally(lesson, state, discs, atStart), false];
  for (const [at, move] of slides.entries()) {
    const slid = slide(state, move);
    if (!slid.ok) break;
    const { track } = slid;
    discs.push({ flaw: flawOf(lesson, track, gaps[at] ?? null, barFront) });
    // A last round has no tidy, so those that stay keep their order.
    discs = discs.filter((_, disc) => !track.tidy || track.tidy[disc] >= 0);
    state = slid.state;
    found = tally(lesson, state, discs, atStart);
    isPassed ||= found.counted === found.wanted;
  }
  return { verdict: isPassed ? 'passed' : state.over ? 'failed' : 'open', ...found };
}
