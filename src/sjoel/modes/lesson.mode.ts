// A lesson in play: its set-up, its goal, and its verdict.
import * as v from 'valibot';
import type { OpenedLesson } from '../../../worker/sjoel/computer/lesson-searches.ts';
import type { Gap, Judgement } from '../../../worker/sjoel/lesson-judge.ts';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Miss } from '../../../worker/sjoel/miss.ts';
import type { Slide } from '../../../worker/sjoel/release.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { device } from '../../results/device.ts';
import { catchBack } from '../../shell/app/back.ts';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { playback } from '../../shell/play/playback.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { pathOf } from '../drawing/path.ts';
import { shownMover } from '../match/computer.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { giveControls } from '../play/person.ts';
import { offerTrials } from '../play/trials.ts';
import type { Turn } from '../turn.ts';
import { keepBeat, type Beat } from './lesson-beat.tsx';
import { LIST, showIntroduction, showVerdict, type Attempt } from './lesson-cards.tsx';
import { LESSON_IDS, lessonWords, whyUncounted } from './lesson-words.ts';
import { defineMode } from './mode.ts';

/** Seconds to see where the last disc stopped. */
const LAST_LOOK = 0.9;

/** Its board, its discs and its aid are set up once it has begun. */
const lessonGame = (attempt: Attempt): Options =>
  newMatch({ ...soloSetUp(), mode: { kind: 'lesson', ...attempt }, rules: 'federation' });

function setUp({ play, match, seat }: Turn, { position, aid }: OpenedLesson): void {
  const seats = [{ ...seat, aid: seat.aid ?? aid }];
  play.setUp(position);
  play.amend({ ...play.options, match: { ...match, seats, board: position.state.board ?? null } });
}

/** Plays the solution, on the beat if there is one. */
function show(turn: Turn, { solution }: OpenedLesson, beat: Beat | null): void {
  async function next(showAim: (aim: Slide) => void): Promise<Slide> {
    const slide = solution.at(turn.play.reached.moves.length);
    // After its last slide, the seat has nothing more to give.
    if (!slide) return new Promise(() => {});
    if (beat) showAim(slide);
    await beat?.next();
    return slide;
  }
  [turn.mover, turn.overlaps] = [shownMover(turn, next, !beat), beat !== null];
}

/** What is said of a wide slide is to keep it straight, which would undo a cut, a slant or a rail shot. */
function missToTell({ last }: Turn, { aid, hasTrials }: OpenedLesson): Miss | null {
  const miss = last?.played.motion.miss ?? null;
  return miss === 'wide' && aid !== 'easy' && !hasTrials ? null : miss;
}

/** For as long as a disc lies in a compartment and does not count, the hint says why. */
function tell({ stage: { scoreboard } }: Turn, id: LessonId, judged: Judgement): void {
  const { counted, wanted, verdict } = judged;
  const { goal } = lessonWords.each[id];
  const progress = wanted > 1 && counted > 0 && lessonWords.progress(counted, wanted);
  const uncounted = verdict === 'passed' ? [] : judged.uncounted;
  const news = uncounted.findLast(({ isNew }) => isNew);
  const latest = news ?? uncounted.at(-1);
  scoreboard.setHint('goal', progress ? `${goal} ${progress}` : goal);
  scoreboard.setHint('mode', latest ? `${whyUncounted(latest)} ${progress || goal}` : null);
  scoreboard.announce(news ? whyUncounted(news) : '');
}

function judgeEachSlide(turn: Turn, attempt: Attempt, lesson: OpenedLesson, gaps: Gap[]): void {
  const [{ play, stage, signal }, { who }, { id, shown }] = [turn, turn.seat, attempt];
  let judgedUpTo = 0;

  async function judge(): Promise<void> {
    const slides = [...play.moves];
    if (slides.length === judgedUpTo) return;
    judgedUpTo = slides.length;
    const judged = await searcher.call(async (search) => search.judgeLesson(id, slides, gaps));
    if (judged.verdict === 'passed' && !shown && who.kind === 'player')
      await recordScore(device, 'lessons', who.id, id);
    if (signal.aborted) return;
    tell(turn, id, judged);
    if (judged.verdict === 'open') return;
    turn.mover = null;
    // A disc that is still on its way will be judged too.
    if (play.reached.moves.length > slides.length || play.underWay) return;
    await playback(LAST_LOOK, () => {}, stage.host.pause, signal);
    const start = (next: Attempt): void => stage.host.newGame(lessonGame(next));
    // The card says it again.
    stage.scoreboard.announce('');
    showVerdict({ attempt, start, signal }, judged, missToTell(turn, lesson));
  }

  // The other view takes a lesson over with a still board, on which nothing lands.
  for (const event of ['landed', 'still'])
    turn.addEventListener(event, () =>
      judge().catch((error: unknown) => showFailureCard(error, signal)),
    );
}

/** The lesson that was introduced last. Trying it again goes straight to the board. */
let introduced: LessonId | undefined;

async function teach(turn: Turn, attempt: Attempt): Promise<void> {
  const [{ play, stage, signal }, { id, shown, traced }] = [turn, attempt];
  const { picture, scoreboard, host } = stage;
  const releaseBack = catchBack(() => location.replace(LIST));
  signal.addEventListener('abort', releaseBack);
  const lesson = await searcher.call(async (search) => search.openLesson(id));
  if (signal.aborted) return;
  if (play.moves.length === 0) setUp(turn, lesson);
  const beat = lesson.beat ? keepBeat(turn, lesson.beat) : null;
  judgeEachSlide(turn, attempt, lesson, beat?.gaps ?? []);
  scoreboard.setHint('goal', lessonWords.each[id].goal);

  const paths = lesson.tracks.map(pathOf);
  const chalk = (): void => picture.showPaths(shown ? paths.slice(0, play.moves.length) : paths);
  signal.addEventListener('abort', () => picture.showPaths(undefined));
  if (shown || traced) chalk();
  if (shown) {
    turn.addEventListener('landed', chalk);
    return show(turn, lesson, beat);
  }

  giveControls(turn);
  turn.addEventListener(
    'landed',
    () => missToTell(turn, lesson) ?? scoreboard.setHint('lesson', null),
  );
  if (lesson.hasTrials) offerTrials(turn);
  const start = (next: Attempt): void => host.newGame(lessonGame(next));
  if (introduced !== id) showIntroduction({ attempt, start, signal }, lesson);
  introduced = id;
}

export const mode = defineMode(
  'lesson',
  { id: v.picklist(LESSON_IDS), shown: v.optional(v.boolean()), traced: v.optional(v.boolean()) },
  (attempt) => ({
    slot: null,
    hasCoach: false,
    isAidLent: true,
    billing: () => [lessonWords.each[attempt.id].title],
    seat: (turn) => teach(turn, attempt),
  }),
  (which) => {
    const id = LESSON_IDS.find((each) => each === which);
    introduced = undefined;
    return id ? lessonGame({ id }) : null;
  },
);
