// Practice: discs are placed by hand, and anything can be undone.
import { signal as signalOf } from '@preact/signals';
import type { Position } from '../../../worker/contract.ts';
import { LENGTH, RADIUS, WIDTH, type Disc } from '../../../worker/sjoel/board.ts';
import type { Sjoel } from '../../../worker/sjoel/types.ts';
import { showCard } from '../../shell/cards/show.tsx';
import { hasKeys } from '../../shell/ui/devices.ts';
import { Button } from '../../shell/ui/controls.tsx';
import { clamp } from '../../shell/ui/dom.ts';
import { gameKey } from '../../shell/ui/keyboard.ts';
import { notify } from '../../shell/ui/notices.tsx';
import type { Play } from '../../shell/play/play.ts';
import { searcher } from '../../shell/play/searcher.ts';
import { words as shellWords } from '../../shell/language/words.ts';
import { newMatch, soloSetUp } from '../match/new-match.ts';
import { giveControls } from '../play/person.ts';
import type { Turn } from '../turn.ts';
import { playWords } from '../play/words.ts';
import { defineMode } from './mode.ts';

const UNDO = 'M9 6L4 11l5 5M4 11h11a4 4 0 0 1 0 8';
const PLACE = 'M12 8v8M8 12h8M12 3a9 9 0 1 0 .01 0';
const ARROWS: Record<string, Disc | undefined> = {
  arrowup: { x: 1, y: 0 },
  arrowdown: { x: -1, y: 0 },
  arrowleft: { x: 0, y: -1 },
  arrowright: { x: 0, y: 1 },
};

/** The boards that each game has had. They go with the game, into another view or language. */
const pasts = new WeakMap<Play<Sjoel>, Position<Sjoel>[]>();

function practise(turn: Turn): void {
  const { play, signal, stage } = turn;
  const { root, renderer, picture, scoreboard, host } = stage;
  const boards = pasts.get(play) ?? [];
  pasts.set(play, boards);
  const placing = signalOf(false);
  /** Presses of Undo that wait for a still board. */
  let owed = 0;
  /** Where the keys would put a disc. */
  let cursor: Disc = { x: turn.board.barFront - 10, y: WIDTH / 2 };

  const note = (): void => {
    if (boards.at(-1)?.state !== play.position.state) boards.push(play.position);
  };
  turn.addEventListener('landed', note);
  turn.addEventListener('still', note);
  turn.addEventListener('moving', () => (owed = 0));
  turn.addEventListener('still', () => {
    if (owed === 0) return offerNextStep();
    owed--;
    undo();
  });

  /** With every disc in, there is none to slide. */
  function offerNextStep(): void {
    if (play.position.state.hand > 0 || placing.value) return;
    const closing = (act: () => void) => (): void => {
      card.close();
      act();
    };
    const card = showCard({ title: playWords.practice.allIn, kind: 'question', signal }, () => (
      <>
        <p>{playWords.practice.noneLeft}</p>
        <div class="actions">
          <Button class="main" onClick={() => host.newGame(newMatch(turn.match))}>
            {shellWords.startAgain}
          </Button>
          <Button onClick={closing(undo)}>{shellWords.undo}</Button>
          <Button onClick={closing(toggle)}>{playWords.practice.lift}</Button>
        </div>
      </>
    ));
  }

  function undo(): void {
    if (turn.busy) return void owed++;
    if (boards.length < 2) {
      owed = 0;
      return notify(shellWords.nothingToUndo);
    }
    boards.pop();
    scoreboard.setHint('lesson', null);
    turn.setUp(boards[boards.length - 1]);
  }

  async function place(spot: Disc): Promise<void> {
    const { state } = play.position;
    const placed = await searcher
      .call(async (search) => search.placeDisc(state, spot))
      .catch(() => null);
    if (signal.aborted || turn.busy || state !== play.position.state) return;
    if (!placed) notify(shellWords.moveFaults.failed);
    else if (placed.ok) turn.setUp(placed);
    else notify(playWords.placeFaults[placed.code]);
  }

  function toggle(): void {
    placing.value = !placing.value;
    const hint = hasKeys() ? playWords.practice.placingHint : playWords.practice.placingTouchHint;
    scoreboard.setHint('mode', placing.value ? hint : null);
    scoreboard.focusBoard();
    picture.hold(null);
    offerNextStep();
  }

  function onPointer(event: PointerEvent): void {
    if (!placing.value || (event.target as Element).closest('button')) return;
    event.stopImmediatePropagation();
    const spot = renderer.spotAt({ x: event.clientX, y: event.clientY });
    if (spot) void place(spot);
  }

  function onKey(event: KeyboardEvent): void {
    const key = gameKey(event);
    const arrow = ARROWS[key];
    if (!placing.value || host.pause.on || !(arrow || key === ' ')) return;
    if (!arrow && event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.2 : 1.7;
    const x = clamp(cursor.x + (arrow?.x ?? 0) * step, RADIUS, LENGTH - RADIUS);
    cursor = { x, y: clamp(cursor.y + (arrow?.y ?? 0) * step, RADIUS, WIDTH - RADIUS) };
    picture.hold(cursor);
    if (!arrow && !event.repeat) void place(cursor);
  }

  scoreboard.addButton(
    { label: shellWords.undo, icon: UNDO, run: undo, key: 'u', repeats: true },
    signal,
  );
  scoreboard.addButton(
    { label: playWords.practice.place, icon: PLACE, run: toggle, key: 'e', isPressed: placing },
    signal,
  );
  // Before the controls, which would take the same touch or key for a slide.
  root.addEventListener('pointerdown', onPointer, { signal, capture: true });
  addEventListener('keydown', onKey, { signal, capture: true });
  signal.addEventListener('abort', () => picture.hold(null));
}

export const mode = defineMode(
  'practice',
  {},
  () => ({ slot: null, seat: (turn) => giveControls(turn, () => practise(turn)) }),
  () => newMatch({ ...soloSetUp(), mode: { kind: 'practice' }, rules: 'practice' }),
);
