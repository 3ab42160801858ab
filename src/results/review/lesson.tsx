import type { VNode } from 'preact';
import type { Cause } from '../../../worker/sjoel/habits/study.ts';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { habitWords } from './words.ts';

const LESSON_FOR: Record<Cause, LessonId> = {
  pullsLeft: 'straight',
  pullsRight: 'straight',
  startsLeft: 'straight',
  startsRight: 'straight',
  lean: 'lean',
  overLean: 'leanSet',
  soft: 'reach',
  hard: 'reach',
  starved1: 'set',
  starved2: 'order',
  starved3: 'order',
  starved4: 'order',
  order: 'order',
  rails: 'around',
  scatter: 'straight',
  unevenPower: 'steady',
  blocked: 'jam',
  sets: 'lastTwo',
};

/** A lesson has no save, so it takes the place of no game that is under way. */
export const LessonButton = ({ cause, view }: { cause: Cause; view: string }): VNode => (
  <Button class="main" onClick={() => (location.hash = `#/${view}/lesson/${LESSON_FOR[cause]}`)}>
    {habitWords.lesson}
  </Button>
);
