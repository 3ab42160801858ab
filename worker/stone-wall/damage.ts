// Whether a state that a program hands in is a wall. Unlike a save, it need not come from a seed:
// the puzzle may be the program's own.
import { isList, isRecord, isWhole, notAState, whyNotAllWhole, whyNotWhole } from '../edge.ts';
import { mustBe } from '../wording.ts';
import { canGoOn, faultAt, type Joints, type State } from './wall.ts';

/** A course's joints are the bits of one word. */
const WIDEST = 32;
const MOST_STONES = 1000;
/** Far from where sums stop being exact. */
const LARGEST = 1e9;

/** Which stones the state that is being checked has laid. */
const laid = new Uint8Array(MOST_STONES);

function whyMalformed(state: unknown): string | null {
  if (!isRecord(state)) return notAState(state);
  const { pile, status, line = null } = state;
  if (!isList(pile, 0, MOST_STONES))
    return mustBe('state.pile', `a list of at most ${MOST_STONES} widths`, pile);
  if (status !== 'building' && status !== 'won' && status !== 'lost')
    return mustBe('state.status', 'building, won or lost', status);
  if (line !== null && typeof line !== 'string') return mustBe('state.line', 'text or null', line);
  return (
    whyNotWhole('state.width', state.width, 1, WIDEST) ??
    whyNotWhole('state.courseCount', state.courseCount, 1, MOST_STONES) ??
    whyNotWhole('state.shortUnder', state.shortUnder, 0, LARGEST) ??
    // Stones that were laid by hand earned nothing, so taking them back goes below 0.
    whyNotWhole('state.score', state.score, -LARGEST, LARGEST) ??
    whyNotAllWhole('state.pile', pile, 1, LARGEST)
  );
}

/** Lays the stones again, and sees that the wall ends as its status says. */
function whyNotStanding({ width, courseCount, pile, courses, status }: State): string | null {
  if (!isList(courses, 0, courseCount))
    return mustBe('state.courses', `a list of at most state.courseCount, ${courseCount}`, courses);
  laid.fill(0, 0, pile.length);
  let below: Joints = 0;
  let reach = 0;
  for (let row = 0; row < courses.length; row++) {
    const course = courses[row];
    if (!Array.isArray(course)) return mustBe(`state.courses[${row}]`, 'a list of stones', course);
    let joints: Joints = 0;
    reach = 0;
    for (let at = 0; at < course.length; at++) {
      const stone = course[at];
      if (!isWhole(stone, 0, pile.length - 1))
        return mustBe(`state.courses[${row}][${at}]`, 'an index into state.pile', stone);
      if (laid[stone]++) return `state.courses lays stone ${stone} twice.`;
      reach += pile[stone];
      const fault = faultAt(reach, width, below);
      if (fault) {
        const where = fault === 'joint' ? 'on a joint below' : 'past state.width';
        return `state.courses[${row}][${at}], by its width in state.pile, ends ${where}.`;
      }
      joints |= 1 << reach;
    }
    if (reach < width && row < courses.length - 1)
      return `state.courses[${row}] is closed, but its widths in state.pile fall short of state.width.`;
    below = joints;
  }
  if (reach === width && courses.length < courseCount)
    return 'state.courses must end with an open course while it has fewer than state.courseCount.';
  if ((reach === width) === (status === 'won')) return null;
  const standing = reach === width ? 'fill' : 'do not fill';
  return `state.status is ${status}, but state.courses ${standing} state.width and state.courseCount.`;
}

const whyNotLost = (state: State): string | null =>
  state.status === 'lost' && canGoOn(state)
    ? 'state.status is lost, but a stone of state.pile still fits state.courses and state.width.'
    : null;

/** Names the first damaged field. */
export const whyDamaged = (state: State): string | null =>
  whyMalformed(state) ?? whyNotStanding(state) ?? whyNotLost(state);
