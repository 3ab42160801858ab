// A lesson in play: its set-up, its goal, and its verdict.
import * as v from 'valibot';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { device } from '../../results/device.ts';
import { catchBack } from '../../shell/app/back.ts';
import { FewActions } from '../../shell/cards/few-actions.tsx';
import { showCard } from '../../shell/cards/show.tsx';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { playback } from '../../shell/play/playback.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { learningWords } from '../learning/words.ts';
import { shownMover } from '../match/computer.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { giveControls } from '../play/person.ts';
import { offerTrials } from '../play/trials.ts';
import type { Turn } from '../turn.ts';
import { defineMode } from './mode.ts';
import { LESSON_IDS, lessonWords } from './lesson-words.ts';

/** Seconds to see where the last disc stopped. */
const LAST_LOOK = 0.9;

/** Its board and its discs are set up once it has begun. One that is `shown` plays its own solution. */
const lessonGame = (id: LessonId, shown = false): Options =>
  newMatch({ ...soloSetUp(), mode: { kind: 'lesson', id, shown }, rules: 'federation' });

const LIST = '#/lessons';

/** Before a lesson, or with its verdict. */
function showLessonCard(
  { stage, signal, last, play }: Turn,
  id: LessonId,
  verdict?: keyof typeof lessonWords.verdicts,
): void {
  const lessons = lessonWords;
  const { title: name, goal, how } = lessons.each[id];
  const title = verdict ? lessons.verdicts[verdict] : name;
  const start = (lesson: LessonId, shown = false): void =>
    stage.host.newGame(lessonGame(lesson, shown));
  const next = verdict === 'passed' && LESSON_IDS.at(LESSON_IDS.indexOf(id) + 1);
  const miss = verdict === 'failed' && last?.played.motion.miss;
  // Under a verdict no button has the focus, so that one Space too many does not sweep it away.
  showCard({ title, kind: 'lesson', signal, dismissible: !verdict }, ({ close }) => (
    <>
      {!verdict && (
        <p>
          <strong>{goal}</strong> {lessons.discs(play.position.state.hand)}
        </p>
      )}
      {verdict !== 'passed' && (
        <p>
          {miss && <strong>{learningWords.missed[miss]} </strong>}
          {how}
        </p>
      )}
      <FewActions
        actions={[
          next && { label: lessons.next, run: () => start(next), isMain: true },
          {
            label: !verdict || verdict === 'shown' ? lessons.begin : lessons.again,
            run: verdict ? () => start(id) : close,
            isMain: !next,
            hasFocus: !verdict,
          },
          { label: lessons.watch, run: () => start(id, true) },
          { label: lessons.name, run: () => (location.hash = LIST) },
        ]}
      />
    </>
  ));
}

/** The lesson that was introduced last. Trying it again goes straight to the board. */
let introduced: LessonId | undefined;

async function teach(turn: Turn, id: LessonId, shown: boolean): Promise<void> {
  const { play, stage, signal } = turn;
  const releaseBack = catchBack(() => location.replace(LIST));
  signal.addEventListener('abort', releaseBack);
  const { position, solution, hasTrials } = await searcher.call(async (search) =>
    search.openLesson(id),
  );
  if (signal.aborted) return;
  if (play.moves.length === 0) {
    play.setUp(position);
    play.amend({ ...play.options, match: { ...turn.match, board: position.state.board ?? null } });
  }
  const { who } = turn.seat;
  async function judge(): Promise<void> {
    const verdict = await searcher.call(async (search) => search.judgeLesson(id, [...play.moves]));
    if (verdict === 'open' || !turn.mover || signal.aborted) return;
    turn.mover = null;
    if (verdict === 'passed' && !shown && who.kind === 'player')
      await recordScore(device, 'lessons', who.id, id);
    await playback(LAST_LOOK, () => {}, stage.host.pause, signal);
    showLessonCard(turn, id, shown ? 'shown' : verdict);
  }
  for (const event of ['landed', 'still'])
    turn.addEventListener(event, () =>
      judge().catch((error: unknown) => showFailureCard(error, signal)),
    );
  stage.scoreboard.setHint('goal', lessonWords.each[id].goal);
  if (shown) {
    // After its last slide, the seat has nothing more to give.
    const next = (): Promise<(typeof solution)[number]> =>
      new Promise((resolve) => solution[play.moves.length] && resolve(solution[play.moves.length]));
    [turn.mover, turn.overlaps] = [shownMover(turn, next), false];
    return;
  }
  giveControls(turn);
  if (hasTrials) offerTrials(turn);
  if (introduced !== id) showLessonCard(turn, id);
  introduced = id;
}

export const mode = defineMode(
  'lesson',
  { id: v.picklist(LESSON_IDS), shown: v.boolean() },
  ({ id, shown }) => ({
    slot: null,
    hasCoach: false,
    billing: () => [lessonWords.each[id].title],
    seat: (turn) => teach(turn, id, shown),
  }),
  (which) => {
    const id = LESSON_IDS.find((each) => each === which);
    return id ? lessonGame(id) : null;
  },
);
