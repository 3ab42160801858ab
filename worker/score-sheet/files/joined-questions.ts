// What one answer settles is asked once.
import { grouped } from '../../grouped.ts';
import type { Question } from './account.ts';

export interface JoinedQuestion extends Question {
  /** The other places that its answer is about. */
  others: Question[];
}

/** The order of day and month, and the first year, hold for a whole file. A doubtful date is one wherever it stands. */
function subjectOf({ why: { code, values } }: Question): string | undefined {
  if (code === 'ambiguousDate' || code === 'noYear') return code;
  return code === 'outOfSeason' || code === 'futureDate' ? `date ${values[1]}` : undefined;
}

/** Each stands where it first comes up, and has at most `most` places. */
export const joinQuestions = (questions: Question[], most: number): JoinedQuestion[] =>
  [...grouped(questions, (question) => subjectOf(question) ?? question).values()].map((alike) => ({
    ...alike[0],
    others: alike.slice(1, most),
  }));
