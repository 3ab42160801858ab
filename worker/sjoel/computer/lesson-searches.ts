// The lessons' part of the search worker.
import type { Position } from '../../contract.ts';
import { sceneOf } from '../game.ts';
import { judgeLesson, type Gap } from '../lesson-judge.ts';
import { LESSONS, lessonStart, solutionOf, type Lesson, type LessonId } from '../lessons.ts';
import type { Track } from '../physics/track.ts';
import type { Slide } from '../release.ts';
import { slide } from '../rules.ts';
import type { Sjoel } from '../types.ts';

export interface OpenedLesson extends Pick<Lesson, 'aid' | 'beat' | 'hand' | 'hasTrials'> {
  position: Position<Sjoel>;
  solution: Slide[];
  /** One for each slide of the solution. */
  tracks: Track[];
}

function openLesson(id: LessonId): OpenedLesson {
  const lesson: Lesson = LESSONS[id];
  const [{ aid, beat, hand, hasTrials }, solution] = [lesson, solutionOf(lesson)];
  let state = lessonStart(lesson);
  const position = { state, scene: sceneOf(state) };
  const tracks = solution.flatMap((move) => {
    const slid = slide(state, move);
    if (!slid.ok) return [];
    state = slid.state;
    return slid.track;
  });
  return { aid, beat, hand, hasTrials, position, solution, tracks };
}

export const lessonSearches = {
  openLesson,
  judgeLesson: (id: LessonId, slides: Slide[], gaps: Gap[]) =>
    judgeLesson(LESSONS[id], slides, gaps),
};
