// The games of the programme: a day's board, a rung of the ladder, and a lesson.
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { boardOfDay } from '../../results/conditions.ts';
import { isOpen } from '../../results/streak.ts';
import { newMatch, ownSeat, soloSetUp, type SetUp } from '../match/match.ts';
import { english } from './english.ts';
import { words } from './words.ts';

/** They are contests, so a disc that is aimed by keys or mouse sways. */
const contest = (): SetUp => ({ ...soloSetUp(), realHand: true });

export const dailyGame = (date: string): Options => ({
  ...newMatch({ ...contest(), rules: '20-2', board: boardOfDay(date) }),
  day: { date, onTime: isOpen(date, Date.now()) },
});

export function ladderMatch(rung: number): Options {
  const [name] = words.ladder.opponents[rung - 1];
  // The history knows four levels, and files each opponent under the nearest.
  const level = ([1, 1, 2, 2, 3, 3, 4, 4] as const)[rung - 1];
  const seats = [ownSeat(), { name, level, aid: null }];
  const series = { rules: 'federation', board: 2 * rung - 1, tours: true, games: 2 } as const;
  return { ...newMatch({ ...contest(), ...series, seats }), rung };
}

export const LESSON_IDS = Object.keys(english.lessons.each) as LessonId[];

/** Its board and its discs are set up once it has begun. */
export const lessonGame = (id: LessonId, shown = false): Options => ({
  ...newMatch({ ...soloSetUp(), rules: 'federation' }),
  lesson: { id, title: words.lessons.each[id].title, shown },
});
