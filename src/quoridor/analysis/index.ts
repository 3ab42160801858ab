// A game of two on the board, to step through and to try other moves in.
import type { Opened } from '../../../worker/contract.ts';
import type { Quoridor, Side } from '../../../worker/quoridor/types.ts';
import { showFailureCard } from '../../shell/cards/failure.ts';
import { pause } from '../../shell/play/pause.ts';
import { Play } from '../../shell/play/play.ts';
import { rulesOf } from '../../shell/play/referee.ts';
import { fromTab, keepInTab } from '../../shell/storage/tab.ts';
import { button, el, fill, iconButton, setText } from '../../shell/ui/dom.ts';
import { freshSeed } from '../../shell/ui/fields.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import type { PlayOn, Stage, Study } from '../controller.ts';
import { writeLink } from '../notation.ts';
import { outcome } from '../phrases.ts';
import type { Ghost } from '../pieces.ts';
import { TWO_PEOPLE } from '../players.ts';
import { nearSide } from '../settings.ts';
import { words as gameWords } from '../words.ts';
import { Analyst } from './analyst.ts';
import { graphOf } from './graph.ts';
import { moveList } from './move-list.ts';
import {
  flattened,
  lineFrom,
  lossOf,
  markOf,
  moverIn,
  nodeAt,
  treeOf,
  worstOf,
  type Flat,
  type Node,
} from './tree.ts';
import { words } from './words.ts';
import './analysis.css';

/** Against two people's game, whoever plays on meets this level. */
const USUAL_LEVEL = 3;

const KEY = 'sjoelbak-analysis';

/** The analysis that was open last, to come back to after a reload or a game. */
interface Left {
  game: string;
  nodes: Flat[];
  at: string[];
  isStopped: boolean;
}

const percent = (share: number): number => Math.round(100 * share);

function ghostsOf({ analysis }: Node, next: Node | undefined): Ghost[] {
  // Drawn last to first, so that of two on one square the earlier shows.
  const line = (analysis?.line ?? []).map((move, at): Ghost => ({
    move,
    kind: at === 0 ? 'best' : at % 2 ? 'reply' : 'later',
    sign: String(at + 1),
  }));
  const mark = next && markOf(next);
  const mistake: Ghost[] = mark
    ? [{ move: next.moves.at(-1) ?? '', kind: 'mistake', sign: mark }]
    : [];
  return [...line.toReversed(), ...mistake];
}

function noteOn({ analysis }: Node, next: Node | undefined): string {
  if (!analysis) return '';
  const [best, ...rest] = analysis.line;
  if (!next || !markOf(next)) return words.best(best, rest);
  return `${words.lost(`${next.moves.at(-1)}${markOf(next)}`, percent(lossOf(next)))} ${words.better(best, rest)}`;
}

export function openAnalysis(
  opened: Opened<Quoridor>,
  stage: Stage,
  playOn: PlayOn,
  signal: AbortSignal,
): void {
  if (signal.aborted) return;
  const { options, moves } = opened.save;
  const play = new Play(
    { ...opened, save: { ...opened.save, options: TWO_PEOPLE } },
    rulesOf<Quoridor>('quoridor'),
    null,
  );
  const root = treeOf(moves);
  const game = lineFrom(root);
  const kept = fromTab<Left>(KEY);
  const left = kept?.game === moves.join() ? kept : null;
  for (const node of left?.nodes ?? []) Object.assign(nodeAt(root, node.moves), node);
  /** Where the board is, or is on its way to, and the move that is picked from there. */
  let [at, next] = [game[game.length - 1], undefined as Node | undefined];

  function goTo(node: Node, onward = node.children.at(0)): void {
    [at, next] = [node, onward];
    controller.session.goTo(node.moves);
  }
  const goBefore = (move: Node | undefined): void => void (move?.parent && goTo(move.parent, move));
  function goToMistake(): void {
    const worst = worstOf(game);
    goBefore(worst[(worst.indexOf(next ?? root) + 1) % worst.length]);
  }
  /** The person takes the side that is to move. */
  function playFromHere(): void {
    if (play.position.state.winner !== null) return;
    const computer = {
      player: (1 - moverIn(at)) as Side,
      level: options.computer?.level ?? USUAL_LEVEL,
    };
    location.hash = `#/quoridor/${writeLink({ computer, seed: freshSeed() }, at.moves)}`;
  }
  function work(): void {
    analyst.work().catch((error: unknown) => signal.aborted || showFailureCard(error, signal));
  }
  function stopOrGoOn(): void {
    analyst.isStopped = !analyst.isStopped;
    work();
    controller.draw();
  }

  const analyst: Analyst = new Analyst(
    () => [at, next ?? at, ...(analyst.isStopped ? [] : game)],
    () => controller.draw(),
    signal,
  );
  const [graph, list] = [graphOf(game, goTo), moveList(root, goBefore, signal)];
  const progress = el('progress', { max: game.length, 'aria-label': words.progress });
  const stop = button(null, stopOrGoOn);
  const tools = {
    back: iconButton(words.back, 'M15 5l-7 7 7 7', () => goBefore(at)),
    onward: iconButton(words.onward, 'M9 5l7 7-7 7', () => next && goTo(next)),
    mistake: iconButton(
      words.mistake,
      'M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.300.9-2 1.600-2 3.100M12 19v.01',
      goToMistake,
    ),
    playOn: button(words.playOn, playFromHere),
  };
  tools.back.dataset.repeats = tools.onward.dataset.repeats = '';

  const study: Study = {
    near: nearSide(options),
    arrive(move) {
      if (move) next = (at = nodeAt(root, play.moves)).children.at(0);
      work();
    },
    view() {
      const { state } = play.position;
      const done = (progress.value = game.filter(({ chance }) => chance !== undefined).length);
      progress.hidden = stop.hidden = done === game.length;
      setText(stop, analyst.isStopped ? words.goOn : words.stop);
      const isPossible = {
        back: at.parent,
        onward: next,
        mistake: game.some(markOf),
        playOn: state.winner === null,
      };
      for (const [name, tool] of Object.entries(tools))
        tool.ariaDisabled = String(!isPossible[name as keyof typeof tools]);
      graph.show(at);
      list.show(next, at);
      const side = gameWords.sides[state.turn];
      const chance = at.analysis
        ? words.chance(side, percent(at.analysis.chance))
        : gameWords.toMove(side);
      const hands = words.hands(state.fencesLeft[0], state.fencesLeft[1]);
      const over = outcome(state, TWO_PEOPLE);
      const verdict = done < game.length ? '' : words.mistakes(worstOf(game).length);
      return {
        status: over ? `${over}.` : chance,
        note: over ? verdict : `${noteOn(at, next)} ${hands}`,
        ghosts: ghostsOf(at, next),
      };
    },
  };

  const { panel, host } = stage;
  fill(
    panel.pane,
    el('div', { class: 'over-all' }, el('div', {}, graph.element, progress), stop),
    list.element,
  );
  fill(panel.extras, ...Object.values(tools));
  signal.addEventListener('abort', () => [panel.pane, panel.extras].forEach((each) => fill(each)));
  const keys: Record<string, HTMLElement | undefined> = {
    u: tools.back,
    y: tools.onward,
    n: tools.mistake,
  };
  addEventListener('keydown', (event) => pause.on || keys[gameKey(event)]?.click(), { signal });
  host.enter();
  analyst.isStopped = left?.isStopped ?? false;
  const controller = playOn({ ...stage, study }, play, signal);
  if (left) goTo(nodeAt(root, left.at));
  const leftNow = (): Left => ({
    game: moves.join(),
    nodes: flattened(root),
    at: at.moves,
    isStopped: analyst.isStopped,
  });
  keepInTab(KEY, leftNow, signal);
}
