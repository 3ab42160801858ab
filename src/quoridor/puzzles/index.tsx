// The list of puzzles, and one of them on the board.
import type { Quoridor, Side } from '../../../worker/quoridor/types.ts';
import { device, players } from '../../results/device.ts';
import { showCard, showPageCard } from '../../shell/cards/show.tsx';
import { showLinkRefusal } from '../../shell/cards/failure.tsx';
import { Play } from '../../shell/play/play.ts';
import { replayGame, rulesOf } from '../../shell/play/referee.ts';
import { dayName, today } from '../../shell/ui/calendar.ts';
import { Button } from '../../shell/ui/controls.tsx';
import type { PlayOn, Stage, Study } from '../controller.tsx';
import { TWO_PEOPLE } from '../players.ts';
import { analysisOf } from '../take-up.ts';
import { words as gameWords } from '../words.ts';
import { PUZZLE_LIST, puzzleOf, type Puzzle } from './puzzle.ts';
import { markPuzzle, puzzleMarks, PUZZLES } from './solved.ts';
import { words } from './words.ts';

const goTo = (puzzle?: Puzzle): void =>
  void (location.hash = `#/quoridor/${PUZZLES}${puzzle ? `/${puzzle.number}` : ''}`);

function showList(solved: Set<number>, shown: Set<number>, signal: AbortSignal): void {
  const daily = puzzleOf(today());
  const next = PUZZLE_LIST.find(({ number }) => !solved.has(number) && !shown.has(number));
  const nameOf = ({ number }: Puzzle): string => words.named(number, solved.has(number));
  showPageCard({ title: gameWords.puzzles, kind: 'puzzles', signal }, '#/quoridor', () => (
    <>
      <p>{`${words.about} ${words.count(solved.size, PUZZLE_LIST.length)}`}</p>
      <div class="actions">
        <Button main onClick={() => goTo(daily)}>
          {words.daily}
        </Button>
        {next && <Button onClick={() => goTo(next)}>{words.next}</Button>}
      </div>
      <p class="aside">{`${dayName(today())}: ${nameOf(daily)}`}</p>
      <div class="numbers">
        {PUZZLE_LIST.map((puzzle) => (
          <Button
            class={solved.has(puzzle.number) ? 'solved' : ''}
            aria-label={nameOf(puzzle)}
            onClick={() => goTo(puzzle)}
          >
            {puzzle.number}
          </Button>
        ))}
      </div>
    </>
  ));
}

function showEnd(puzzle: Puzzle, side: string, counts: boolean, signal: AbortSignal): void {
  const { number, moves, answer, length } = puzzle;
  const next = PUZZLE_LIST.at(number);
  const analyse = (): void => void (location.hash = analysisOf(TWO_PEOPLE, [...moves, answer]));
  showCard({ title: counts ? words.solved : words.thatIsIt, kind: 'puzzle-end', signal }, () => (
    <>
      <p>{words.proof(answer, side, length)}</p>
      {!counts && <p class="aside">{words.notCounted}</p>}
      <div class="actions">
        {next && (
          <Button main onClick={() => goTo(next)}>
            {words.next}
          </Button>
        )}
      </div>
      <div class="actions">
        <Button onClick={analyse}>{gameWords.analyse}</Button>
        <Button onClick={() => goTo()}>{words.all}</Button>
      </div>
    </>
  ));
}

export async function openPuzzles(
  link: string,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): Promise<void> {
  const player = players.current;
  const { solved, shown } = await puzzleMarks(device, player);
  if (link === PUZZLES) return showList(solved, shown, signal);
  const puzzle = PUZZLE_LIST.find(({ number }) => link === `${PUZZLES}/${number}`);
  if (!puzzle)
    return showLinkRefusal(words.unknown(PUZZLE_LIST.length), () => stage.host.toTitle(), signal);
  const { number, moves, answer } = puzzle;
  const opened = await replayGame<Quoridor>('quoridor', TWO_PEOPLE, moves);
  if (!opened.ok) throw new Error(opened.code);
  if (signal.aborted) return;
  const near = opened.save.state.turn as Side;
  let [wrong, isShown] = ['', false];

  function show(): void {
    [isShown, wrong] = [true, ''];
    void markPuzzle(device, player, 'answer', number);
    controller.draw();
  }

  const study: Study = {
    near,
    arrive(move) {
      if (!move) return;
      wrong = move === answer ? '' : move;
      if (wrong) return controller.session.goTo(moves);
      const counts = solved.has(number) || !(isShown || shown.has(number));
      if (counts) void markPuzzle(device, player, 'puzzle', number);
      showEnd(puzzle, gameWords.sides[near], counts, signal);
    },
    view: () => ({
      status: words.task(number, gameWords.sides[near]),
      note: wrong ? words.loses(wrong) : isShown ? words.shown(answer) : words.about,
      ghosts: [
        ...(wrong ? [{ move: wrong, kind: 'mistake', sign: '?' } as const] : []),
        ...(isShown ? [{ move: answer, kind: 'best', sign: '!' } as const] : []),
      ],
      tools: [
        { label: words.all, run: goTo },
        { label: words.show, run: show },
      ],
    }),
  };
  stage.host.enter();
  const play = new Play(opened, rulesOf<Quoridor>('quoridor'), null);
  const controller = playOn({ ...stage, study }, play, signal);
}
