// A lesson in play: its set-up, its goal, and its verdict.
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { playback } from '../../shell/play/playback.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { learningWords } from '../learning/words.ts';
import { shownSeat } from '../match/computer.ts';
import { playPerson } from '../play/person.ts';
import { offerTrials } from '../play/trials.ts';
import type { Session } from '../session.ts';
import { LESSON_IDS, lessonGame } from './options.ts';
import { words } from './words.ts';

/** Seconds to see where the last disc stopped. */
const LAST_LOOK = 0.9;

const toLessons = (): HTMLElement =>
  button(words.lessons.name, () => (location.hash = '#/lessons'));

function showVerdict(
  { stage, signal, last }: Session,
  id: LessonId,
  verdict: keyof typeof words.lessons.verdicts,
): void {
  const { lessons } = words;
  const start =
    (lesson: LessonId, shown = false) =>
    (): void =>
      stage.host.newGame(lessonGame(lesson, shown));
  const next = verdict === 'passed' && LESSON_IDS.at(LESSON_IDS.indexOf(id) + 1);
  const miss = verdict === 'failed' && last?.played.motion.miss;
  // No button has the focus, so that one Space too many does not sweep the verdict away.
  openCard(
    { title: lessons.verdicts[verdict], kind: 'lesson', signal },
    verdict !== 'passed' &&
      el('p', {}, miss && el('strong', {}, learningWords.missed[miss], ' '), lessons.each[id].how),
    actions(
      next && button(lessons.next, start(next), { class: 'main' }),
      button(verdict === 'shown' ? lessons.begin : lessons.again, start(id), {
        class: !next && 'main',
      }),
      button(lessons.watch, start(id, true)),
      toLessons(),
    ),
  );
}

function introduce({ stage, signal, play }: Session, id: LessonId): void {
  const { lessons } = words;
  const { title, goal, how } = lessons.each[id];
  const card = openCard(
    { title, kind: 'lesson', signal, dismissible: true },
    el('p', {}, el('strong', {}, goal), ' ', lessons.discs(play.position.state.hand)),
    el('p', {}, how),
    actions(
      mainButton(lessons.begin, () => card.close()),
      button(lessons.watch, () => stage.host.newGame(lessonGame(id, true))),
      toLessons(),
    ),
  );
}

/** The lesson that was introduced last. Trying it again goes straight to the board. */
let introduced: LessonId | undefined;

async function run(session: Session, id: LessonId, shown: boolean): Promise<void> {
  const { play, stage, signal } = session;
  const { position, solution, hasTrials } = await searcher.call(async (search) =>
    search.openLesson(id),
  );
  if (signal.aborted) return;
  if (play.moves.length === 0) {
    play.setUp(position);
    play.amend({ ...play.options, board: position.state.board ?? null });
  }
  let isDecided = false;
  async function judge(): Promise<void> {
    const verdict = await searcher.call(async (search) => search.judgeLesson(id, [...play.moves]));
    if (verdict === 'open' || isDecided || signal.aborted) return;
    isDecided = true;
    session.divert = () => {};
    if (verdict === 'passed' && !shown)
      await recordScore('lessons', id, 1, play.options.seats[0].name);
    await playback(LAST_LOOK, () => {}, stage.host.pause, signal);
    showVerdict(session, id, shown ? 'shown' : verdict);
  }
  session.addEventListener('still', () =>
    judge().catch((error: unknown) => showFailureCard(error, signal)),
  );
  stage.scoreboard.setHint('goal', words.lessons.each[id].goal);
  if (shown) {
    // After its last slide, the seat has nothing more to give.
    const next = (): Promise<(typeof solution)[number]> =>
      new Promise((resolve) => solution[play.moves.length] && resolve(solution[play.moves.length]));
    return session.begin(shownSeat(session, next));
  }
  playPerson(session);
  if (hasTrials) offerTrials(session);
  session.begin();
  if (introduced !== id) introduce(session, id);
  introduced = id;
}

export function teach(session: Session, { id, shown }: NonNullable<Options['lesson']>): void {
  run(session, id, shown).catch((error: unknown) => showFailureCard(error, session.signal));
}
