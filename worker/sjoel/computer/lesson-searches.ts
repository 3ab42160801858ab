// The lessons' part of the search worker.
import type { Position } from '../../contract.ts';
import { sceneOf } from '../game.ts';
import {
  judgeLesson,
  LESSONS,
  lessonStart,
  solutionOf,
  type Lesson,
  type LessonId,
} from '../lessons.ts';
import type { Slide } from '../release.ts';
import type { Sjoel } from '../types.ts';

export const lessonSearches = {
  openLesson(id: LessonId): { position: Position<Sjoel>; solution: Slide[]; hasTrials?: boolean } {
    const lesson: Lesson = LESSONS[id];
    const state = lessonStart(lesson);
    const position = { state, scene: sceneOf(state) };
    return { position, solution: solutionOf(lesson), hasTrials: lesson.hasTrials };
  },
  judgeLesson: (id: LessonId, slides: Slide[]) => judgeLesson(LESSONS[id], slides),
};
