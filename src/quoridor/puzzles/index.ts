// The list of puzzles, and one of them on the board.
import type { Quoridor, Side } from '../../../worker/quoridor/types.ts';
import { actions, mainButton, openCard } from '../../shell/cards/card.ts';
import { showLinkRefusal } from '../../shell/cards/failure.ts';
import { openPageCard } from '../../shell/cards/page-card.ts';
import { Play } from '../../shell/play/play.ts';
import { replayGame, rulesOf } from '../../shell/play/referee.ts';
import { dayName, today } from '../../shell/ui/calendar.ts';
import { button, el, fill } from '../../shell/ui/dom.ts';
import type { PlayOn, Stage, Study } from '../controller.ts';
import { TWO_PEOPLE } from '../players.ts';
import { analysisOf } from '../take-up.ts';
import { words as gameWords } from '../words.ts';
import { PUZZLE_LIST, puzzleOf, type Puzzle } from './puzzle.ts';
import { markSolved, PUZZLES, solvedPuzzles } from './solved.ts';
import { words } from './words.ts';
import './puzzles.css';

const goTo = (puzzle?: Puzzle): void =>
  void (location.hash = `#/quoridor/${PUZZLES}${puzzle ? `/${puzzle.number}` : ''}`);

function showList(solved: Set<number>, signal: AbortSignal): void {
  const daily = puzzleOf(today());
  const next = PUZZLE_LIST.find(({ number }) => !solved.has(number));
  const numbers = PUZZLE_LIST.map((puzzle) => {
    const isSolved = solved.has(puzzle.number);
    const label = words.named(puzzle.number, isSolved);
    return button(String(puzzle.number), () => goTo(puzzle), {
      class: isSolved && 'solved',
      'aria-label': label,
    });
  });
  openPageCard(
    { title: gameWords.puzzles, kind: 'puzzles', signal },
    '#/quoridor',
    el('p', {}, `${words.about} ${words.count(solved.size, PUZZLE_LIST.length)}`),
    actions(
      mainButton(words.daily, () => goTo(daily)),
      next && button(words.next, () => goTo(next)),
    ),
    el(
      'p',
      { class: 'aside' },
      `${dayName(today())}: ${words.named(daily.number, solved.has(daily.number))}`,
    ),
    el('div', { class: 'numbers' }, ...numbers),
  );
}

async function showPuzzle(
  puzzle: Puzzle,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): Promise<void> {
  const { number, moves, answer, length } = puzzle;
  const opened = await replayGame<Quoridor>('quoridor', TWO_PEOPLE, moves);
  if (!opened.ok) throw new Error(opened.code);
  if (signal.aborted) return;
  const near = opened.save.state.turn as Side;
  let wrong = '';
  let isShown = false;

  function finish(): void {
    if (!isShown) void markSolved(number);
    const next = PUZZLE_LIST.at(number);
    openCard(
      { title: isShown ? words.thatIsIt : words.solved, kind: 'puzzle-end', signal },
      el('p', {}, words.proof(answer, gameWords.sides[near], length)),
      isShown && el('p', { class: 'aside' }, words.notCounted),
      actions(next && mainButton(words.next, () => goTo(next))),
      actions(
        button(
          gameWords.analyse,
          () => (location.hash = analysisOf(TWO_PEOPLE, [...moves, answer])),
        ),
        button(words.all, () => goTo()),
      ),
    );
  }

  const study: Study = {
    near,
    arrive(move) {
      if (!move) return;
      wrong = move === answer ? '' : move;
      if (wrong) controller.session.goTo(moves);
      else finish();
    },
    view: () => ({
      status: words.task(number, gameWords.sides[near]),
      note: wrong ? words.loses(wrong) : isShown ? words.shown(answer) : words.about,
      ghosts: [
        ...(wrong ? [{ move: wrong, kind: 'mistake', sign: '?' } as const] : []),
        ...(isShown ? [{ move: answer, kind: 'best', sign: '!' } as const] : []),
      ],
    }),
  };
  const show = (): void => {
    [isShown, wrong] = [true, ''];
    controller.draw();
  };
  fill(
    stage.panel.extras,
    button(words.all, () => goTo()),
    button(words.show, show),
  );
  signal.addEventListener('abort', () => fill(stage.panel.extras));
  stage.host.enter();
  const controller = playOn(
    { ...stage, study },
    new Play(opened, rulesOf<Quoridor>('quoridor'), null),
    signal,
  );
}

export async function openPuzzles(
  link: string,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): Promise<void> {
  const solved = await solvedPuzzles();
  if (link === PUZZLES) return showList(solved, signal);
  const puzzle = PUZZLE_LIST.find(({ number }) => link === `${PUZZLES}/${number}`);
  if (puzzle) await showPuzzle(puzzle, stage, playOn, signal);
  else showLinkRefusal(words.unknown(PUZZLE_LIST.length), () => stage.host.toTitle(), signal);
}
