// Typing in the cells, by keys or by thumb.
import { batch, computed, signal } from '@preact/signals';
import { cellAt } from '../../../worker/score-sheet/event/clashes.ts';
import { nameOfTarget } from '../../../worker/score-sheet/event/submission.ts';
import { typedOf } from '../../../worker/score-sheet/event/typed.ts';
import type { ClubEvent } from '../../../worker/score-sheet/event/types.ts';
import { worded } from '../../../worker/wording.ts';
import { notify } from '../../shell/ui/notices.tsx';
import { events, keysAt } from '../device.ts';
import type { Draft, Drafts } from '../drafts.ts';
import { stepFor } from '../layout.tsx';
import { cellName } from '../naming.ts';
import { refusalOf, refuseUndo, scoreOf, totalOf } from '../typed.ts';
import { words } from '../words.ts';
import { boxAfter, boxBeside, firstOpen, type Arrow, type Block, type Box } from './boxes.ts';
import type { Desk } from './desk.ts';
import { eventWords } from './words.ts';

export const LONGEST_TYPED = 20;
/** Points a game. A total of less is more likely one game's score, or has lost a digit. */
const LEAST_LIKELY = 30;

/** It stays a draft until it is stored, in its cell or as a clash. */
export async function enterDraft(key: string, drafts: Drafts, draft: Draft): Promise<void> {
  const { cell, was } = draft;
  const storing = { cell, text: draft.text.trim(), was, isStoring: true };
  drafts.set(storing);
  const edit = { kind: 'score', cell, text: storing.text, was } as const;
  const why = await events.change({ kind: 'edit', key, edit }, cellName(cell)).then(
    (made) => !made.ok && worded(words.refused, made),
    () => words.failed,
  );
  const now = drafts.at(cell);
  const [total, { span = 1 }] = [Number(storing.text), cell];
  if (!why && span > 1 && total > 0 && total / span < LEAST_LIKELY)
    notify(eventWords.lowTotal(storing.text, span, words.hundredths(total / span)), 'score-sheet');
  if (!why) drafts.remove(storing);
  else if (now === storing) drafts.set({ ...draft, why });
  // A correction that followed it was made against a score that never got there.
  else if (now && !now.isStoring) drafts.set({ ...now, was });
}

/** A reload can come between storing a score and hearing that it was. */
export function dropStored(drafts: Drafts, event: ClubEvent): void {
  for (const draft of drafts.all.peek()) {
    const found = cellAt(event, draft.cell);
    if ('code' in found || draft.isStoring) continue;
    const there = found.game ? [String(found.game.score), typedOf(found.game)] : [''];
    if (there.includes(draft.text.trim())) drafts.remove(draft);
  }
}

/** What one cell has besides its score. */
export interface Mark {
  draft?: Draft;
  isActive?: boolean;
  /** What is typed there was refused, or was left. */
  isWrong?: boolean;
}

export const isTyped = (draft: Draft | undefined): draft is Draft =>
  draft !== undefined && !draft.isStoring;

/** Where it is worked on, a game shows its counts. */
export function textOf({ game }: Box, { draft, isActive }: Mark = {}): string {
  if (draft) return draft.isStoring ? totalOf(draft.text) : draft.text;
  return !game ? '' : isActive ? typedOf(game) : String(game.score);
}

const ARROWS: Record<string, Arrow | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const NEAREST = { block: 'nearest', inline: 'nearest' } as const;

const inputOf = (name: string | undefined): HTMLInputElement | null =>
  document.querySelector(`input[data-cell="${CSS.escape(name ?? '')}"]`);

export class Entry {
  /** The cell that has the focus. */
  readonly active = signal<Box | undefined>(undefined);
  /** Why what is typed in it cannot stand. */
  readonly refusal = signal('');
  readonly hasKeypad = signal(false);
  readonly drafts: Drafts;
  readonly #desk: Desk;
  #blocks: Block[] = [];
  /** The score that the active cell had when it was entered, whatever has come from elsewhere since. */
  #seen: number | null = null;
  /** While cells are moved about, the focus leaves one without the organiser meaning it to. */
  #isRedrawing = false;
  /** Enter found no cell ahead, but its score may bring one: a next game, a play-off or a match. */
  #wantsNext = false;

  constructor(desk: Desk, drafts: Drafts) {
    [this.#desk, this.drafts] = [desk, drafts];
    const undone = computed(() => events.lastStep('redo', keysAt(desk.key)));
    // What this window's Undo and Redo do to the cell, it has seen.
    desk.signal.addEventListener(
      'abort',
      undone.subscribe(() => this.#seeAgain()),
    );
  }

  /** By a cell's name, for those that have one. */
  readonly marks = computed(() => {
    const [active, isRefused] = [this.active.value?.name, this.refusal.value !== ''];
    const marks = new Map<string, Mark>(active ? [[active, { isActive: true }]] : []);
    for (const draft of this.drafts.all.value) {
      const name = nameOfTarget(draft.cell);
      const isActive = name === active;
      const isWrong = isTyped(draft) && (!isActive || isRefused || draft.why !== undefined);
      marks.set(name, { draft, isActive, isWrong });
    }
    return marks;
  });

  #seeAgain(): void {
    const [box, event] = [this.active.value, this.#desk.event.value];
    const found = box && event && cellAt(event, box.cell);
    if (found && 'game' in found) this.#seen = found.game?.score ?? null;
  }

  get #draft(): Draft | undefined {
    const box = this.active.peek();
    return box && this.drafts.at(box.cell);
  }

  #boxNamed(name: string | undefined): Box | undefined {
    return this.#blocks.flat(2).find((box) => box.name === name);
  }

  /** These cells are about to be drawn. */
  willShow(blocks: Block[]): void {
    [this.#blocks, this.#isRedrawing] = [blocks, true];
  }

  /** The active cell may have moved, or gone. */
  shown(): void {
    const was = this.active.peek();
    const box = was && this.#boxNamed(was.name);
    if (box && document.activeElement === document.body)
      inputOf(box.name)?.focus({ preventScroll: true });
    this.#isRedrawing = false;
    this.active.value = box;
    if (box && this.#wantsNext) this.#goTo(boxAfter(this.#blocks, box.name, 1));
    this.#wantsNext &&= events.underWay > 0;
  }

  /** The cells are leaving the screen. What is typed there stays a draft. */
  hide(): void {
    this.willShow([]);
    this.#activate(undefined);
    this.hasKeypad.value = false;
  }

  closeKeypad(): void {
    inputOf(this.active.peek()?.name)?.blur();
    this.hasKeypad.value = false;
  }

  showActive(): void {
    inputOf(this.active.peek()?.name)?.scrollIntoView(NEAREST);
  }

  /** A long event opens where it has got to. The page itself stays, as it may have entries to settle. */
  showFirstOpen(): void {
    const open = firstOpen(this.#blocks);
    if (open === this.#blocks.at(0)?.at(0)?.at(0)) return;
    const input = inputOf(open?.name);
    const page = input?.closest('main');
    const top = page?.scrollTop;
    input?.scrollIntoView({ ...NEAREST, block: 'center' });
    page?.scrollTo({ top });
  }

  #activate(box: Box | undefined): void {
    this.#wantsNext = false;
    batch(() => ([this.active.value, this.refusal.value] = [box, '']));
  }

  #refusalOf({ text }: Draft, { span }: Box): string {
    return refusalOf(text, this.#desk.event.peek()?.plan.format ?? 'classic', span);
  }

  #enter(input: HTMLInputElement): void {
    const box = this.#boxNamed(input.dataset.cell);
    // Back from another window, the typing goes on where it was.
    if (!box || (box.name === this.active.peek()?.name && isTyped(this.#draft))) return;
    this.#activate(box);
    const draft = this.#draft;
    this.#seen = draft ? scoreOf(draft.text) : (box.game?.score ?? null);
    if (isTyped(draft)) this.refusal.value = this.#refusalOf(draft, box);
    input.select();
  }

  #type(text: string): void {
    const [box, draft] = [this.active.peek(), this.#draft];
    if (!box) return;
    this.#wantsNext = false;
    batch(() => {
      this.refusal.value = '';
      this.drafts.set({ cell: box.cell, text, was: isTyped(draft) ? draft.was : this.#seen });
    });
  }

  /** For the keypad. As with keys, the first sign takes the place of what was there. */
  change(to: (typed: string) => string): void {
    const draft = this.#draft;
    const isBegun = isTyped(draft) && !draft.why && !this.refusal.peek();
    this.#type(to(isBegun ? draft.text : '').slice(0, LONGEST_TYPED));
  }

  /** Says whether what is typed can stand. It is checked here, so that the next key finds the right cell. */
  #commit(): boolean {
    const [box, draft] = [this.active.peek(), this.#draft];
    if (!box || !isTyped(draft)) return true;
    this.refusal.value = this.#refusalOf(draft, box);
    if (this.refusal.peek()) return false;
    const typed = draft.text.trim();
    this.#seen = scoreOf(typed);
    // The same total again is no change, and neither is emptying a cell that was empty.
    const isSame = typed === String(draft.was ?? '') && draft.was === (box.game?.score ?? null);
    if (isSame || (typed === '' && draft.was === null)) this.drafts.remove(draft);
    else void enterDraft(this.#desk.key, this.drafts, { ...draft, cell: box.cell });
    return true;
  }

  /** What is refused is selected, so that the next key replaces it. */
  #canGoOn(): boolean {
    const can = this.#commit();
    if (!can) inputOf(this.active.peek()?.name)?.select();
    return can;
  }

  #goTo(box: Box | undefined): void {
    const input = inputOf(box?.name);
    input?.focus({ preventScroll: true });
    input?.scrollIntoView(NEAREST);
  }

  next(by: 1 | -1): void {
    const box = this.active.peek();
    if (!box || !this.#canGoOn()) return;
    const ahead = boxAfter(this.#blocks, box.name, by);
    this.#wantsNext = !ahead && by > 0 && this.#draft !== undefined;
    this.#goTo(ahead);
  }

  #onKey(event: KeyboardEvent, input: HTMLInputElement): void {
    const [box, arrow] = [this.active.peek(), ARROWS[event.key]];
    if (!box) return;
    if (event.key === 'Enter') this.next(event.shiftKey ? -1 : 1);
    else if (event.key === 'Escape' || (stepFor(event) === 'undo' && isTyped(this.#draft))) {
      if (isTyped(this.#draft)) this.drafts.remove(this.#draft);
      this.#enter(input);
    } else if (event.key === 'Tab') {
      if (this.#canGoOn()) return;
    } else if (arrow && (arrow[0] !== 0 || !isTyped(this.#draft))) {
      if (this.#canGoOn()) this.#goTo(boxBeside(this.#blocks, box.name, arrow));
    } else return;
    event.preventDefault();
  }

  #leave(input: HTMLInputElement): void {
    // Another window has come to the front, and the typing will go on afterwards.
    if (document.activeElement === input && !document.hasFocus()) return;
    this.#commit();
    this.#activate(undefined);
  }

  #onCell<Kind extends Event>(
    handle: (input: HTMLInputElement, event: Kind) => unknown,
  ): (event: Kind) => void {
    return (event) => {
      if (event.target instanceof HTMLInputElement && !this.#isRedrawing)
        handle(event.target, event);
    };
  }

  /** For the element that holds the cells. */
  readonly listeners = {
    onFocusIn: this.#onCell<FocusEvent>((input) => this.#enter(input)),
    onFocusOut: this.#onCell<FocusEvent>((input) => this.#leave(input)),
    onInput: this.#onCell((input) => this.#type(input.value)),
    onBeforeInput: refuseUndo,
    onKeyDown: this.#onCell<KeyboardEvent>((input, event) => this.#onKey(event, input)),
    // Or a click on a selected score would put the caret in the middle of it.
    onMouseDown: this.#onCell<MouseEvent>((input, event) => {
      if (input === document.activeElement && !isTyped(this.#draft)) event.preventDefault();
    }),
    onClick: this.#onCell<MouseEvent>((input) => {
      this.#enter(input);
      if (matchMedia('(any-pointer: coarse)').matches) this.hasKeypad.value = true;
    }),
  };
}
