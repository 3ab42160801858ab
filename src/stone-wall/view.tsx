import { signal as observable } from '@preact/signals';
import type { Position } from '../../worker/contract.ts';
import type { Fit, StoneWall } from '../../worker/stone-wall/game.ts';
import { showFailureCard, showLinkRefusal } from '../shell/cards/failure.tsx';
import { showShareCard } from '../shell/cards/share.tsx';
import type { Host, View } from '../shell/app/contract.ts';
import { isPlayable } from '../results/streak.ts';
import { dayName } from '../shell/ui/calendar.ts';
import { IconButton } from '../shell/ui/controls.tsx';
import { mount } from '../shell/ui/mount.ts';
import { el } from '../shell/ui/dom.ts';
import { ICONS } from '../shell/ui/game-icons.ts';
import { gameKey } from '../shell/ui/keyboard.ts';
import type { Play } from '../shell/play/play.ts';
import { MoveLoop } from '../shell/play/move-loop.ts';
import { startGame } from '../shell/play/referee.ts';
import { Person } from '../shell/play/mover.ts';
import { searcher } from '../shell/play/searcher.ts';
import { knock } from '../shell/ui/sound.ts';
import { keepGameAcrossLanguages } from '../shell/language/language-choice.ts';
import { words as shellWords } from '../shell/language/words.ts';
import { Field } from './field.ts';
import { endWall, whyLost } from './final.tsx';
import { Heap, type Handling } from './heap.ts';
import { dateOf, linkOf, readLink, wallOfTheDay } from './puzzles.ts';
import { words } from './words.ts';

const STONE_ON_STONE = { tones: [160, 1450, 2600], decay: 0.06, click: 1 };

export const standing = ({ courses, courseCount, score }: StoneWall['state']): string =>
  `${words.course(courses.length, courseCount)} · ${words.score(score)}`;

/** Empty for a wall that is no day's. */
export function dayOf(options: StoneWall['options']): string {
  const date = dateOf(options);
  return date ? dayName(date) : '';
}

function describe({ end, fault }: Fit, width: number): string {
  if (fault) return fault === 'overrun' ? words.overrun(end - width) : words.joint(end);
  return end === width ? words.closes : words.endsAt(end);
}

export function view(root: HTMLElement, host: Host<StoneWall>): View<StoneWall> {
  const [field, heap] = [new Field(host.signal), new Heap(host.signal)];
  const [status, remark] = [observable(''), observable('')];
  const say = (text: string): void => void (remark.value = text);
  const [panel, site] = [el('header'), el('div', { class: 'site' }, field.element)];
  root.classList.add('stone-wall');
  keepGameAcrossLanguages(root, host);
  root.append(panel, site, heap.element);

  function show(position: Position<StoneWall>, handling?: Handling, justLaid?: number): void {
    const { status: stage } = position.state;
    status.value = standing(position.state);
    say(stage === 'building' ? words.pick : stage === 'won' ? words.won : whyLost(position));
    field.show(position, justLaid);
    heap.show(position, stage === 'won' ? undefined : handling);
  }

  function build(play: Play<StoneWall>, signal: AbortSignal): void {
    const person = new Person<StoneWall>();
    const fitOf = (stone: number | 'undo'): Fit | undefined =>
      play.position.scene.fits.find((fit) => fit.stone === stone);
    const handling: Handling = {
      preview(stone, tapped) {
        // A mouse that rests on the tray must not hide why the wall is lost.
        if (isEnding) return;
        const fit = fitOf(stone);
        field.preview(play.position, fit);
        heap.sign(stone, fit?.fault ? 'refused' : null);
        const how = tapped && !fit?.fault ? ` ${words.tapAgain}` : '';
        if (fit) say(describe(fit, play.position.state.width) + how);
      },
      lay: (stone) => make(stone),
      isOverWall: (x, y) => document.elementsFromPoint(x, y).includes(site),
    };

    function make(move: number | 'undo'): void {
      const fit = fitOf(move);
      if (!person.hasTurn) return;
      const isBare = play.position.state.courses.flat().length === 0;
      if (fit?.fault) say(words.refused(describe(fit, play.position.state.width)));
      else if (move === 'undo' && !play.position.scene.canUndo)
        say(isBare ? shellWords.nothingToUndo : words.noUndo);
      else person.give(move);
    }

    const undo = (): void => make('undo');

    let isEnding = false;
    /** A tap on the wall brings its card back. */
    function showEnd(): void {
      if (isEnding || play.position.state.status === 'building') return;
      isEnding = true;
      const markAstray = (stones: number[]): void => field.markAstray(stones);
      void endWall(play, host, { undo, markAstray }, signal).finally(() => (isEnding = false));
    }
    site.addEventListener('click', showEnd, { signal });

    async function hint(): Promise<void> {
      const { state } = play.position;
      if (state.status === 'won') return say(words.won);
      const found = await searcher.call(async (search) => search.wallHint(state)).catch(() => null);
      if (signal.aborted || state !== play.position.state) return;
      if (found?.kind === 'lay') {
        heap.choose(found.stone);
        heap.sign(found.stone, 'hint');
        say(words.hints.lay(state.pile[found.stone], found.score));
      } else if (found)
        say(found.kind === 'undo' ? words.hints.undo(found.stones) : words.hints.startAgain);
      else say(shellWords.moveFaults.failed);
    }

    function onKey(event: KeyboardEvent): void {
      if (host.pause.on) return;
      const key = gameKey(event);
      const { state, scene } = play.position;
      const ofWidth = scene.fits.find(({ stone }) => String(state.pile[stone]) === key);
      if (ofWidth) heap.choose(ofWidth.stone);
      else if (key.startsWith('arrow'))
        heap.step(key === 'arrowleft' || key === 'arrowup' ? -1 : 1);
      else if (key === 'u' || key === 'backspace') undo();
      else if (key === 'h') void hint();
      else return;
      event.preventDefault();
    }

    const share = (): void =>
      showShareCard(`${host.route}/${linkOf(play.options)}`, signal, words.shareHow);
    const readings = (
      <>
        <div>
          <small class="day">{dayOf(play.options)}</small>
          <p role="status">{status}</p>
        </div>
        <div class="buttons">
          <IconButton label={shellWords.undo} path={ICONS.undo} onClick={undo} />
          <IconButton label={words.hint} path={ICONS.hint} onClick={hint} />
          <IconButton label={shellWords.share} path={ICONS.share} onClick={share} />
          <IconButton
            label={shellWords.pause}
            path={ICONS.pause}
            onClick={() => host.showPauseCard()}
          />
        </div>
        <p class="remark" aria-live="polite">
          {remark}
        </p>
      </>
    );
    mount(readings, panel, signal);
    addEventListener('keydown', onKey, { signal });
    new MoveLoop(
      play,
      {
        seat: () => person,
        still(step) {
          const laid = step?.move === 'undo' ? undefined : step?.move;
          if (step) knock(STONE_ON_STONE, laid === undefined ? 0.2 : 0.7, { pan: 0, distance: 0 });
          const isOver = play.position.state.status !== 'building';
          // A stone with the focus would show its preview in the place of the reason.
          if (isOver) root.focus();
          show(play.position, handling, laid);
          showEnd();
        },
        refused: say,
        failed: (error) => showFailureCard(error, signal),
      },
      signal,
    ).begin();
  }

  return {
    show,
    play: build,
    async follow(link, signal) {
      const [kind, date = ''] = link.split('/');
      if (kind === 'daily' && isPlayable(date, Date.now()))
        return host.newGame(wallOfTheDay(date), { byAddress: true });
      const read = kind === 'daily' ? words.noSuchDay : readLink(link);
      if (typeof read === 'string') showLinkRefusal(read, () => host.toTitle(), signal);
      else {
        const opened = await startGame<StoneWall>('stone-wall', read);
        if (!signal.aborted) host.takeUp(opened);
      }
    },
  };
}
