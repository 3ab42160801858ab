// A look back: where the discs came to the bar, what cost most, and the lesson for that.
import type { Study } from '../../../worker/sjoel/habits/study.ts';
import type { Review } from '../../../worker/sjoel/review.ts';
import { LessonButton } from '../../results/review/lesson.tsx';
import { Key, Picture } from '../../results/review/picture.tsx';
import { habitWords } from '../../results/review/words.ts';
import { readAddress } from '../../shell/app/address.ts';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { showSheet } from '../../shell/cards/show.tsx';
import { words as shellWords } from '../../shell/language/words.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { whileWorking } from '../../shell/ui/progress.ts';
import { reviewWords } from './review-words.ts';
import './review.css';

function verdictOn({ costs, short }: Study): string {
  const [dearest] = costs;
  if (dearest) return habitWords.cost(habitWords.causes[dearest.cause], dearest.points);
  return short === 0 ? habitWords.perfect : habitWords.nothing;
}

function showStudy(study: Study, whose: string, signal: AbortSignal): void {
  const cause = study.costs.at(0)?.cause;
  showSheet({ title: reviewWords.button, kind: 'review', signal, isSingle: true }, () => (
    <>
      <div>
        {whose && <p class="aside">{whose}</p>}
        <p class="verdict">{verdictOn(study)}</p>
      </div>
      <Picture {...study} cause={cause} />
      <Key marks={study.marks} />
      {cause && <LessonButton cause={cause} view={readAddress(location.hash).route} />}
    </>
  ));
}

export function showReview({ game }: Review, whose: string, signal: AbortSignal): void {
  whileWorking(
    shellWords.working,
    () => searcher.call(async (search) => search.study(game)),
    signal,
  )
    .then((study) => study && showStudy(study, whose, signal))
    .catch((error: unknown) => showFailureCard(error, signal));
}
