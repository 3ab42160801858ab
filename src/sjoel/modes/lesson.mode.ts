// A lesson in play: its set-up, its goal, and its verdict.
import * as v from 'valibot';
import type { LessonId } from '../../../worker/sjoel/lessons.ts';
import type { Options } from '../../../worker/sjoel/types.ts';
import { recordScore } from '../../results/best.ts';
import { device } from '../../results/device.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { playback } from '../../shell/play/playback.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { button, el } from '../../shell/ui/dom.ts';
import { learningWords } from '../learning/words.ts';
import { shownMover } from '../match/computer.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { giveControls } from '../play/person.ts';
import { offerTrials } from '../play/trials.ts';
import type { Turn } from '../turn.ts';
import { defineMode } from './mode.ts';
import { LESSON_IDS, words } from './words.ts';

/** Seconds to see where the last disc stopped. */
const LAST_LOOK = 0.9;

/** Its board and its discs are set up once it has begun. One that is `shown` plays its own solution. */
const lessonGame = (id: LessonId, shown = false): Options =>
  newMatch({ ...soloSetUp(), mode: { kind: 'lesson', id, shown }, rules: 'federation' });

const toLessons = (): HTMLElement =>
  button(words.lessons.name, () => (location.hash = '#/lessons'));

function showVerdict(
  { stage, signal, last }: Turn,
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

function introduce({ stage, signal, play }: Turn, id: LessonId): void {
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

async function teach(turn: Turn, id: LessonId, shown: boolean): Promise<void> {
  const { play, stage, signal } = turn;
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
    showVerdict(turn, id, shown ? 'shown' : verdict);
  }
  turn.addEventListener('still', () =>
    judge().catch((error: unknown) => showFailureCard(error, signal)),
  );
  stage.scoreboard.setHint('goal', words.lessons.each[id].goal);
  if (shown) {
    // After its last slide, the seat has nothing more to give.
    const next = (): Promise<(typeof solution)[number]> =>
      new Promise((resolve) => solution[play.moves.length] && resolve(solution[play.moves.length]));
    turn.mover = shownMover(turn, next);
    return;
  }
  giveControls(turn);
  if (hasTrials) offerTrials(turn);
  if (introduced !== id) introduce(turn, id);
  introduced = id;
}

export const mode = defineMode(
  'lesson',
  { id: v.picklist(LESSON_IDS), shown: v.boolean() },
  ({ id, shown }) => ({
    slot: null,
    hasCoach: false,
    billing: () => [words.lessons.each[id].title],
    seat: (turn) => teach(turn, id, shown),
  }),
  (which) => {
    const id = LESSON_IDS.find((each) => each === which);
    return id ? lessonGame(id) : null;
  },
);
