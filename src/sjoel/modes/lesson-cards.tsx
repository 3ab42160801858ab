// The card before a lesson, and the one with its verdict.
import type { OpenedLesson } from '../../../worker/sjoel/computer/lesson-searches.ts';
import type { Judgement } from '../../../worker/sjoel/lesson-judge.ts';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Miss } from '../../../worker/sjoel/miss.ts';
import { conditionWords } from '../../results/conditions.ts';
import { FewActions, type Action } from '../../shell/cards/few-actions.tsx';
import { showCard } from '../../shell/cards/show.tsx';
import { usualAid } from '../aids.ts';
import { learningWords } from '../learning/words.ts';
import { words } from '../words.ts';
import { LESSON_IDS, lessonWords, whyUncounted } from './lesson-words.ts';

export const LIST = '#/lessons';

/** One go at a lesson. */
export interface Attempt {
  id: LessonId;
  /** Whether it plays its own solution. */
  shown?: boolean;
  /** Whether that was shown before, and its paths are still on the wood. */
  traced?: boolean;
}

interface Occasion {
  attempt: Attempt;
  start(next: Attempt): void;
  signal: AbortSignal;
}

const otherWays = ({ attempt: { id }, start }: Occasion): Action[] => [
  { label: lessonWords.watch, run: () => start({ id, shown: true }) },
  { label: lessonWords.name, run: () => (location.hash = LIST) },
];

export function showIntroduction(occasion: Occasion, { hand, aid }: OpenedLesson): void {
  const { title, goal, how } = lessonWords.each[occasion.attempt.id];
  showCard({ title, kind: 'lesson', signal: occasion.signal, dismissible: true }, ({ close }) => (
    <>
      <p>
        <strong>{goal}</strong> {lessonWords.discs(hand)}
      </p>
      <p>{how}</p>
      {aid !== usualAid() && (
        <p class="aside">
          <strong>{lessonWords.lent(conditionWords.aids[aid])}</strong> {words.aids[aid]}
        </p>
      )}
      <FewActions
        actions={[
          { label: lessonWords.begin, run: close, isMain: true, hasFocus: true },
          ...otherWays(occasion),
        ]}
      />
    </>
  ));
}

export function showVerdict(occasion: Occasion, judged: Judgement, miss: Miss | null): void {
  const { attempt, start, signal } = occasion;
  const { id, shown, traced } = attempt;
  const verdict = shown ? 'shown' : judged.verdict === 'passed' ? 'passed' : 'failed';
  const next = verdict === 'passed' && LESSON_IDS.at(LESSON_IDS.indexOf(id) + 1);
  const reasons = [...new Set(judged.uncounted.map(whyUncounted))];
  if (miss && reasons.length === 0) reasons.push(learningWords.missed[miss]);
  if (judged.wanted > 1) reasons.push(lessonWords.progress(judged.counted, judged.wanted));
  // No button has the focus, so that one Space too many does not sweep it away.
  showCard({ title: lessonWords.verdicts[verdict], kind: 'lesson', signal }, () => (
    <>
      {verdict === 'shown' && <p>{lessonWords.staysDrawn}</p>}
      {verdict === 'failed' && (
        <p>
          <strong>{reasons.join(' ')}</strong> {lessonWords.each[id].how}
        </p>
      )}
      <FewActions
        actions={[
          next && { label: lessonWords.next, run: () => start({ id: next }), isMain: true },
          {
            label: shown ? lessonWords.begin : lessonWords.again,
            run: () => start({ id, traced: shown || (traced && verdict === 'failed') }),
            isMain: !next,
          },
          ...otherWays(occasion),
        ]}
      />
    </>
  ));
}
