// A game of two on the board, to step through and to try other moves in.
import type { Opened } from '../../../worker/contract.ts';
import type { Quoridor, Side } from '../../../worker/quoridor/types.ts';
import { showFailureCard } from '../../shell/cards/failure.tsx';
import { Play } from '../../shell/play/play.ts';
import { replayGame, rulesOf } from '../../shell/play/referee.ts';
import { newSearcher } from '../../shell/play/searcher.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { freshSeed } from '../../shell/ui/seed.ts';
import type { PlayOn, Stage, Study } from '../controller.tsx';
import { writeLink } from '../notation.ts';
import { howEnded, outcome } from '../phrases.ts';
import type { Ghost } from '../pieces.ts';
import { onlyPerson, TWO_PEOPLE, winnerOf } from '../players.ts';
import { nearSide } from '../settings.ts';
import { words as gameWords } from '../words.ts';
import { Graph } from './graph.tsx';
import { MoveList } from './move-list.tsx';
import { flattened, lineFrom, lossOf, markOf, moverIn, nodeAt, treeOf, worstOf } from './tree.ts';
import type { Flat, Node } from './tree.ts';
import { words } from './words.ts';
import './analysis.css';

/** Against two people's game, whoever plays on meets this level. */
const USUAL_LEVEL = 3;

const QUESTION_MARK = 'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.6-2 3.1M12 19v.01';

const KEY = 'sjoelbak-analysis';

/** The analysis that was open last, to come back to after a reload or a game. */
interface Left {
  game: string;
  nodes: Flat[];
  at: string[];
  isStopped: boolean;
}

const percent = (share: number): number => Math.round(100 * share);

function ghostsOf({ analysis }: Node, next: Node | undefined, mark: string): Ghost[] {
  // Drawn last to first, so that of two on one square the earlier shows.
  const line = (analysis?.line ?? []).map((move, at): Ghost => ({
    move,
    kind: at === 0 ? 'best' : at % 2 ? 'reply' : 'later',
    sign: String(at + 1),
  }));
  if (next && mark) line.unshift({ move: next.moves.at(-1) ?? '', kind: 'mistake', sign: mark });
  return line.toReversed();
}

function noteOn({ analysis }: Node, next: Node | undefined, mark: string): string {
  if (!analysis) return '';
  if (!next || !mark) return words.best(analysis.line);
  return `${words.lost(`${next.moves.at(-1)}${mark}`, percent(lossOf(next)))} ${words.better(analysis.line)}`;
}

export function openAnalysis(
  opened: Opened<Quoridor>,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const { options, moves } = opened.save;
  const untimed = { ...opened, save: { ...opened.save, options: TWO_PEOPLE } };
  const play = new Play(untimed, rulesOf<Quoridor>('quoridor'), null);
  const winner = winnerOf(opened.save.state, options);
  const loser = typeof winner === 'number' ? 1 - winner : null;
  const root = treeOf(moves);
  const game = lineFrom(root);
  const kept = fromTab<Left>(KEY);
  const left = kept?.game === moves.join() ? kept : null;
  for (const node of left?.nodes ?? []) Object.assign(nodeAt(root, node.moves), node);
  /** Where the board is, or is on its way to, and the move that is picked from there. */
  let [at, next] = [game[game.length - 1], undefined as Node | undefined];
  /** Stopped, it still looks at the position on the board. */
  let isStopped = left?.isStopped ?? false;
  let isWorking = false;
  // Its own, so that stopping it ends no other search.
  const searcher = newSearcher();
  signal.addEventListener('abort', () => searcher.cancel());

  function goTo(node: Node, onward = node.children.at(0)): void {
    [at, next] = [node, onward];
    controller.session.goTo(node.moves);
  }
  const goBefore = (move: Node | undefined): void => void (move?.parent && goTo(move.parent, move));
  /** The person takes the side that is to move. */
  function playFromHere(): void {
    const [player, level] = [(1 - moverIn(at)) as Side, options.computer?.level ?? USUAL_LEVEL];
    const computer = { player, level };
    location.hash = `#/quoridor/${writeLink({ computer, seed: freshSeed() }, at.moves)}`;
  }
  /** Fills the tree in, a position at a time, the most pressing first. */
  async function fillIn(): Promise<void> {
    const wanted = [at, next ?? at, ...(isStopped ? [] : game)];
    const node = wanted.find(({ chance }) => chance === undefined);
    isWorking = node !== undefined;
    if (!node) return;
    const reached = await replayGame<Quoridor>('quoridor', TWO_PEOPLE, node.moves);
    if (!reached.ok) throw new Error(reached.code);
    if (signal.aborted) return;
    const { state } = reached.save;
    if (state.winner === null) {
      node.analysis = await searcher.call((search) => search.analyse(state));
      node.chance = moverIn(node) === 0 ? node.analysis.chance : 1 - node.analysis.chance;
    } else node.chance = state.winner === 'draw' ? 0.5 : 1 - state.winner;
    controller.draw();
    await fillIn();
  }
  function work(): void {
    if (!isWorking) fillIn().catch((error: unknown) => showFailureCard(error, signal));
  }
  function stopOrGoOn(): void {
    isStopped = !isStopped;
    work();
    controller.draw();
  }

  function view(): ReturnType<Study['view']> {
    const { state } = play.position;
    const done = game.filter(({ chance }) => chance !== undefined).length;
    const isDone = done === game.length;
    const worst = worstOf(game, isDone ? loser : null, onlyPerson(options));
    const signOf = (node?: Node): string =>
      node ? markOf(node) || (worst.includes(node) ? '?!' : '') : '';
    const side = gameWords.sides[state.turn];
    const chance = at.analysis
      ? words.chance(side, percent(at.analysis.chance))
      : gameWords.toMove(side);
    const hands = words.hands(state.fencesLeft[0], state.fencesLeft[1]);
    // The clock ran out in the game's last position, and in no other.
    const ending = { ...TWO_PEOPLE, clock: at === game.at(-1) ? options.clock : undefined };
    const over = outcome(state, ending);
    const verdict = isDone ? words.mistakes(worst.length) : '';
    const toMistake = (): void => goBefore(worst[(worst.indexOf(next ?? root) + 1) % worst.length]);
    const back = { label: words.back, icon: 'M15 5l-7 7 7 7', key: 'u', repeats: true };
    const onward = { label: words.onward, icon: 'M9 5l7 7-7 7', key: 'y', repeats: true };
    return {
      status: over ? `${over}. ${howEnded(state, ending)}`.trim() : chance,
      note: over ? verdict : `${noteOn(at, next, signOf(next))} ${hands}`,
      ghosts: ghostsOf(at, next, signOf(next)),
      tools: [
        { ...back, isOff: !at.parent, run: () => goBefore(at) },
        { ...onward, isOff: !next, run: () => next && goTo(next) },
        { label: words.mistake, icon: QUESTION_MARK, key: 'n', isOff: !worst[0], run: toMistake },
        { label: words.playOn, isOff: state.winner !== null, run: playFromHere },
      ],
      pane: (
        <>
          <div class="over-all">
            <Graph game={game} at={at} worst={worst} done={done} onPick={goTo} />
            {!isDone && <Button onClick={stopOrGoOn}>{isStopped ? words.goOn : words.stop}</Button>}
          </div>
          <MoveList root={root} at={at} next={next} signOf={signOf} onPick={goBefore} />
        </>
      ),
    };
  }

  function arrive(move: string | null): void {
    if (move) next = (at = nodeAt(root, play.moves)).children.at(0);
    work();
  }

  stage.host.enter();
  const study = { near: nearSide(options), arrive, view };
  const controller = playOn({ ...stage, study }, play, signal);
  if (left) goTo(nodeAt(root, left.at));
  const leftNow = (): Left => ({
    game: moves.join(),
    nodes: flattened(root),
    at: at.moves,
    isStopped,
  });
  keepInTab(KEY, leftNow, signal);
}
