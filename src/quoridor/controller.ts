import type { Quoridor, Side } from '../../worker/quoridor/types.ts';
import { device } from '../results/device.ts';
import type { Host } from '../shell/app/contract.ts';
import { setText } from '../shell/ui/dom.ts';
import type { Play } from '../shell/play/play.ts';
import { showFinalCard } from './cards/final.ts';
import { showMovesCard } from './cards/moves.ts';
import { fileOf, isFence, nameAt, rankOf, turned } from './geometry.ts';
import type { Grid } from './grid.ts';
import type { Command, Panel } from './panel.ts';
import { verdictLine } from './phrases.ts';
import type { Ghost, Pieces } from './pieces.ts';
import { onlyPerson, winnerOf } from './players.ts';
import { recordGame } from './record.ts';
import { Session, type Company } from './session.ts';
import { waysOn } from './settings.ts';
import { soundOf } from './sounds.ts';
import { words } from './words.ts';

/** An analysis or a puzzle: the board is played on, but it is no game. */
export interface Study {
  /** With the move, if the player has just made one. */
  arrive(move: string | null): void;
  /** What the panel says, and what is drawn on the board. */
  view(): { status: string; note: string; ghosts: Ghost[] };
  /** The side at the bottom. */
  near: Side;
}

export interface Stage {
  host: Host<Quoridor>;
  pieces: Pieces;
  grid: Grid;
  panel: Panel;
  company?: Company;
  study?: Study;
}

const HAND: Command[] = ['fence', 'turn', 'place'];
const HELP: Command[] = ['undo', 'redo', 'hint'];

/** One game on the stage, with what the player has in hand but has not yet played. */
export class Controller {
  readonly session: Session;
  readonly #stage: Stage;
  readonly #signal: AbortSignal;
  #held: string | null = null;
  #hovered: string | null = null;
  #hint: string | null = null;
  #advised: string | undefined;
  #remark = '';

  constructor(stage: Stage, play: Play<Quoridor>, signal: AbortSignal) {
    this.#stage = stage;
    this.#signal = signal;
    const onlooker = {
      arrive: (move: string | null) => this.#arrive(move),
      draw: () => this.draw(),
      finish: () => recordGame(device, play),
    };
    this.session = new Session(play, signal, onlooker, stage.company);
  }

  get side(): Side {
    return this.#stage.pieces.side;
  }

  get held(): string | null {
    return this.#held;
  }

  /** The move that an analysis or a puzzle has drawn as the best. */
  get advised(): string | undefined {
    return this.#advised;
  }

  hold(fence: string | null): void {
    if (!this.session.personsTurn) return;
    this.#held = fence;
    this.#hovered = null;
    this.#remark = '';
    this.#stage.grid.pointAt(fence ?? this.#moversSquare, this.#boardHasFocus);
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
      this.#held = null;
      this.#remark = move === this.#moversSquare ? '' : words.noStep(move);
      this.draw();
    }
  }

  run(command: Command): void {
    const { host, grid } = this.#stage;
    const held = this.#held;
    const nearCursor = nameAt(fileOf(grid.cursor), rankOf(grid.cursor), 'h');
    const commands: Record<Command, () => unknown> = {
      fence: () => this.hold(held ? null : nearCursor),
      turn: () => held && this.hold(turned(held)),
      place: () => held && this.offer(held),
      undo: () => this.session.undo(),
      redo: () => this.session.redo(),
      hint: () => this.#seekHint(),
      ways: () => waysOn.set(!waysOn.get()),
      moves: () => showMovesCard(this.session.play, host, this.#signal),
      again: () => this.#stage.company?.again.go(),
      hurry: () => this.session.hurry?.(),
      pause: () => host.showPauseCard(),
    };
    if (!this.#stage.panel.buttons[command].hidden) commands[command]();
  }

  draw(): void {
    const { pieces, panel, study, company } = this.#stage;
    const { play, personsTurn, canUndo, undone, hurry } = this.session;
    const studied = study?.view();
    this.#advised = studied?.ghosts.find(({ kind }) => kind === 'best')?.move;
    const { fences, ways: waysNow, waysWith } = play.position.scene;
    const held = this.#held;
    const fence = this.#hovered ?? held;
    const ways = waysOn.get() ? (fence && waysWith[fence]) || waysNow : null;
    pieces.mark(play.position, {
      steps: personsTurn,
      ways,
      fence,
      hint: this.#hint,
      ghosts: studied?.ghosts,
    });
    panel.show(play, ways, studied?.status);
    const line = [
      this.#remark,
      fence && verdictLine(fence, fences[fence], play.position.state, ways !== null),
    ]
      .filter(Boolean)
      .join(' ');
    const advice = personsTurn && play.moves.length < 4 ? words.advice : '';
    panel.say(line || (studied?.note ?? advice), fence !== null && !fences[fence].ok);
    // A room's pause card has no Start again, so this is the way on once the final card is closed.
    const again = winnerOf(play.position.state, play.options) !== null && company?.again;
    if (again) setText(panel.buttons.again, again.label);
    panel.hide([
      ...(hurry || again ? HAND : []),
      ...(hurry ? [] : ['hurry' as const]),
      ...(again ? [] : ['again' as const]),
      ...(company || study ? HELP : []),
      ...(study ? ['moves' as const, 'ways' as const] : []),
    ]);
    setText(panel.buttons.fence, held ? words.putBack : words.pickUp);
    panel.allow({
      fence: personsTurn,
      turn: held !== null,
      place: held !== null && fences[held].ok,
      undo: canUndo,
      redo: undone.length > 0,
      hint: personsTurn,
    });
  }

  get #moversSquare(): string {
    const { position, options } = this.session.play;
    return position.state.pawns[onlyPerson(options) ?? position.state.turn];
  }

  get #boardHasFocus(): boolean {
    return this.#stage.grid.element.contains(document.activeElement);
  }

  #arrive(move: string | null): void {
    const { pieces, grid, study } = this.#stage;
    const { play, personsTurn } = this.session;
    study?.arrive(move);
    this.#held = this.#hovered = this.#hint = null;
    this.#remark = '';
    pieces.place(play.position, move);
    grid.label(play.position, personsTurn);
    this.#stage.company?.arrive();
    grid.pointAt(this.#moversSquare, this.#boardHasFocus);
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
    this.#stage.grid.pointAt(move, this.#boardHasFocus);
    this.#hint = move;
    this.#remark = isFence(move) ? words.hintFence(move) : words.hintStep(move);
    this.draw();
  }
}

/** Puts a game on the stage, until the signal aborts. */
export type PlayOn = (stage: Stage, play: Play<Quoridor>, signal: AbortSignal) => Controller;
