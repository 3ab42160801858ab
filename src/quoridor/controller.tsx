import { render } from 'preact';
import type { Quoridor, Side } from '../../worker/quoridor/types.ts';
import type { Host } from '../shell/app/contract.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { ICONS } from '../shell/ui/game-icons.ts';
import type { Play } from '../shell/play/play.ts';
import { showFinalCard } from './cards/final.tsx';
import { showMovesCard } from './cards/moves.tsx';
import { fileOf, isFence, nameAt, rankOf, turned } from './geometry.ts';
import type { Grid } from './grid.ts';
import { Panel, type Command, type PanelProps } from './panel.tsx';
import { verdictLine } from './phrases.ts';
import type { Ghost, Pieces } from './pieces.ts';
import { onlyPerson, winnerOf } from './players.ts';
import { Session, type Company } from './session.ts';
import { waysOn } from './settings.ts';
import { soundOf } from './sounds.ts';
import { words } from './words.ts';

/** An analysis or a puzzle: the board is played on, but it is no game. */
export interface Study {
  /** With the move, if the player has just made one. */
  arrive(move: string | null): void;
  /** What the panel has, and what is drawn on the board. */
  view(): Pick<PanelProps, 'status' | 'note' | 'pane' | 'tools'> & { ghosts: Ghost[] };
  /** The side at the bottom. */
  near: Side;
}

export interface Stage {
  host: Host<Quoridor>;
  pieces: Pieces;
  grid: Grid;
  panel: HTMLElement;
  company?: Company;
  study?: Study;
}

/** One game on the stage, with what the player has in hand but has not yet played. */
export class Controller {
  readonly session: Session;
  /** The fence in hand. */
  held: string | null = null;
  /** The move that an analysis or a puzzle has drawn as the best. */
  advised: string | undefined;
  /** Those that the panel has now. */
  commands: Command[] = [];
  readonly #stage: Stage;
  readonly #signal: AbortSignal;
  #hovered: string | null = null;
  #hint: string | null = null;
  #remark = '';

  constructor(stage: Stage, play: Play<Quoridor>, signal: AbortSignal) {
    this.#stage = stage;
    this.#signal = signal;
    this.session = new Session(play, signal, this, stage.company);
    signal.addEventListener('abort', () => render(null, stage.panel));
  }

  hold(fence: string | null): void {
    if (!this.session.personsTurn) return;
    this.held = fence;
    this.#hovered = null;
    this.#remark = '';
    this.#stage.grid.pointAt(fence ?? this.#moversSquare);
    this.draw();
  }

  hover(fence: string | null): void {
    if (fence === this.#hovered || !this.session.personsTurn) return;
    this.#hovered = fence;
    this.draw();
  }

  /** Plays a move if the scene allows it, and otherwise shows why not. */
  offer(move: string): void {
    if (!this.session.personsTurn) return;
    const { scene } = this.session.play.position;
    if (isFence(move) ? scene.fences[move].ok : scene.steps.includes(move)) this.session.move(move);
    else if (isFence(move)) this.hold(move);
    else {
      this.held = null;
      this.#remark = move === this.#moversSquare ? '' : words.noStep(move);
      this.draw();
    }
  }

  draw(): void {
    if (this.#signal.aborted) return;
    const { host, pieces, panel, study, company } = this.#stage;
    const { play, personsTurn } = this.session;
    const { state, scene } = play.position;
    const studied = study?.view();
    const ghosts = studied?.ghosts ?? [];
    const fence = this.#hovered ?? this.held;
    const ways = waysOn.get() ? (fence && scene.waysWith[fence]) || scene.ways : null;
    this.advised = ghosts.find(({ kind }) => kind === 'best')?.move;
    pieces.mark(play.position, { steps: personsTurn, ways, fence, hint: this.#hint, ghosts });
    const verdict = fence && verdictLine(fence, scene.fences[fence], state, ways !== null);
    const advice = personsTurn && play.moves.length < 4 ? words.advice : '';
    const tools = studied?.tools ?? this.#tools();
    const pause = { label: shellWords.pause, icon: ICONS.pause, run: () => host.showPauseCard() };
    const shown = {
      note: `${this.#remark} ${verdict ?? ''}`.trim() || (studied?.note ?? advice),
      isRefusal: fence !== null && !scene.fences[fence].ok,
      hand: this.#hand(),
      tools: [...tools, pause],
    };
    this.commands = [...shown.hand, ...tools];
    render(<Panel play={play} ways={ways} Line={company?.Line} {...studied} {...shown} />, panel);
  }

  #hand(): Command[] {
    const { play, personsTurn, hurry } = this.session;
    const { state, scene } = play.position;
    const [{ grid, company }, fence] = [this.#stage, this.held ?? ''];
    if (hurry) return [{ label: words.moveNow, kind: 'thinking', run: hurry }];
    // A room's pause card has no Start again, so this is the way on once the final card is closed.
    if (company && winnerOf(state, play.options) !== null)
      return [{ ...company.again, kind: 'main' }];
    const pickUp = (): void =>
      this.hold(fence ? null : nameAt(fileOf(grid.cursor), rankOf(grid.cursor), 'h'));
    const isOff = !scene.fences[fence]?.ok;
    return [
      { label: fence ? words.putBack : words.pickUp, key: 'f', isOff: !personsTurn, run: pickUp },
      { label: words.turn, key: 't', isOff: !fence, run: () => this.hold(turned(fence)) },
      { label: words.place, kind: 'main', isOff, run: () => this.offer(fence) },
    ];
  }

  #tools(): Command[] {
    const { session } = this;
    const { host, company } = this.#stage;
    const showMoves = (): void => showMovesCard(session.play, host, this.#signal);
    const [undo, redo, hint] = [() => session.undo(), () => session.redo(), () => this.#seekHint()];
    const [isPressed, toggleWays] = [waysOn.get(), () => waysOn.set(!waysOn.get())];
    const help = [
      { label: shellWords.undo, icon: ICONS.undo, key: 'u', run: undo, isOff: !session.canUndo },
      { label: words.redo, icon: ICONS.redo, key: 'y', run: redo, isOff: !session.undone.length },
      { label: words.hint, icon: ICONS.hint, key: 'h', run: hint, isOff: !session.personsTurn },
    ];
    return [
      ...(company ? [] : help),
      { label: words.ways, icon: ICONS.ways, key: 'w', run: toggleWays, isPressed },
      { label: words.list.title, icon: ICONS.moves, key: 'm', run: showMoves },
    ];
  }

  get #moversSquare(): string {
    const { position, options } = this.session.play;
    return position.state.pawns[onlyPerson(options) ?? position.state.turn];
  }

  arrive(move: string | null): void {
    const { pieces, grid, study } = this.#stage;
    const { play, personsTurn } = this.session;
    study?.arrive(move);
    this.held = this.#hovered = this.#hint = null;
    this.#remark = '';
    pieces.place(play.position, move);
    grid.label(play.position, personsTurn);
    this.#stage.company?.arrive();
    grid.pointAt(this.#moversSquare);
    this.draw();
    if (move) soundOf(move, pieces.side);
    if (!study) showFinalCard(play, this.#stage, this.#signal);
  }

  async #seekHint(): Promise<void> {
    if (!this.session.personsTurn || this.#remark === words.seekingHint) return;
    this.#remark = words.seekingHint;
    this.draw();
    const move = await this.session.hint();
    if (!move) return;
    this.hold(isFence(move) ? move : null);
    this.#stage.grid.pointAt(move);
    this.#hint = move;
    this.#remark = isFence(move) ? words.hintFence(move) : words.hintStep(move);
    this.draw();
  }
}

/** Puts a game on the stage, until the signal aborts. */
export type PlayOn = (stage: Stage, play: Play<Quoridor>, signal: AbortSignal) => Controller;
