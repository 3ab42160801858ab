// Sjoelen's part of the search worker.
import type { Fault, Position } from '../../contract.ts';
import type { Disc } from '../board.ts';
import { chooseSlide } from './bot.ts';
import { advise } from './coach.ts';
import { opponentsSlide } from './ladder.ts';
import {
  judgeLesson,
  LESSONS,
  lessonStart,
  solutionOf,
  type Lesson,
  type LessonId,
} from '../lessons.ts';
import type { Slide } from '../release.ts';
import { sceneOf } from '../game.ts';
import type { Sjoel } from '../types.ts';
import { readLink } from '../link.ts';
import { lookBack } from '../look-back.ts';
import { placeDisc, type PlaceCode } from '../practice.ts';
import type { State } from '../state.ts';

export const sjoelSearches = {
  chooseSlide,
  opponentsSlide,
  advise,
  openLesson(id: LessonId): { position: Position<Sjoel>; solution: Slide[]; hasTrials?: boolean } {
    const lesson: Lesson = LESSONS[id];
    const state = lessonStart(lesson);
    const position = { state, scene: sceneOf(state) };
    return { position, solution: solutionOf(lesson), hasTrials: lesson.hasTrials };
  },
  judgeLesson: (id: LessonId, slides: Slide[]) => judgeLesson(LESSONS[id], slides),
  lookBack,
  readLink,
  placeDisc(state: State, spot: Disc): ({ ok: true } & Position<Sjoel>) | Fault<PlaceCode> {
    const placed = placeDisc(state, spot);
    return placed.ok ? { ...placed, scene: sceneOf(placed.state) } : placed;
  },
};
