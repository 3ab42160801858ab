// Typing on the grid, by keys or by thumb.
import { effect, type Signal } from '@preact/signals';
import { isSameTarget, type Target } from '../../../worker/score-sheet/event/submission.ts';
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import type { Grid } from '../../../worker/score-sheet/event/view.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { worded } from '../../../worker/wording.ts';
import { el, setText } from '../../shell/ui/dom.ts';
import { book } from '../book.ts';
import type { Draft, Drafts } from '../drafts.ts';
import { refusalOf, scoreOf, totalOf } from '../typed.ts';
import { words } from '../words.ts';
import { isTyped, RoundGrid, textOf, type Box } from './grid.ts';
import { keypad } from './keypad.ts';
import { eventWords as text } from './words.ts';

/** It stays a draft until it is stored, in its cell or as a clash. */
export async function enterDraft(key: string, drafts: Drafts, draft: Draft): Promise<void> {
  const { cell, was } = draft;
  const storing = { cell, text: draft.text.trim(), was, isStoring: true };
  drafts.set(storing);
  const edit = { kind: 'score', cell, text: storing.text, was } as const;
  const why = await book.change({ kind: 'edit', key, edit }, text.cell(cell)).then(
    (made) => !made.ok && worded(words.refused, made),
    () => words.failed,
  );
  const now = drafts.at(cell);
  if (!why) drafts.remove(storing);
  else if (now === storing) drafts.set({ ...draft, why });
  // A correction that followed it was made against a score that never got there.
  else if (now && !now.isStoring) drafts.set({ ...now, was });
}

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Entry {
  readonly element: HTMLElement;
  readonly #key: string;
  readonly #drafts: Drafts;
  readonly #focused: Signal<Target | undefined>;
  readonly #grid = new RoundGrid();
  readonly #caption = el('p', { class: 'caption' }, text.howToType);
  readonly #fault = el('p', { class: 'message', role: 'alert', hidden: true });
  readonly #keypad: HTMLElement;
  #format: Format = 'classic';
  #active: Box | undefined;
  /** The score that the active cell had when it was entered, whatever has come from elsewhere since. */
  #seen: number | null = null;
  #ownSteps = 0;
  #drafted: Box[] = [];
  /** While the grid is rebuilt, the focus leaves a cell without the organiser meaning it to. */
  #isRedrawing = false;

  /** `focused` is told which cell has the focus. */
  constructor(key: string, drafts: Drafts, focused: Signal<Target | undefined>) {
    [this.#key, this.#drafts, this.#focused] = [key, drafts, focused];
    effect(() => this.#showDrafts());
    this.#keypad = keypad({
      type: (sign) => this.#change((typed) => typed + sign),
      erase: () => this.#change((typed) => typed.slice(0, -1)),
      next: () => this.#next(1),
      close: () => this.closeKeypad(),
    });
    const dock = el('div', { class: 'dock' }, this.#caption, this.#fault, this.#keypad);
    const grid = this.#grid.element;
    this.element = el('section', { class: 'card entering' }, grid, dock);
    this.#showKeypad(false);
    // The cell keeps the focus while its keys are pressed.
    dock.addEventListener('mousedown', (event) => event.preventDefault());
    // Or a click on a selected score would put the caret in the middle of it.
    grid.addEventListener('mousedown', (event) => {
      if (event.target === document.activeElement && this.#active && !isTyped(this.#active))
        event.preventDefault();
    });
    grid.addEventListener('click', (event) => {
      if (event.target !== this.#active?.input) return;
      if (!isTyped(this.#active)) this.#enter(this.#active.input);
      if (matchMedia('(any-pointer: coarse)').matches) this.#showKeypad(true);
    });
    grid.addEventListener('focusin', ({ target }) => this.#isRedrawing || this.#enter(target));
    grid.addEventListener('focusout', () => this.#isRedrawing || this.#leave());
    grid.addEventListener('input', () => this.#onTyped());
    grid.addEventListener('keydown', (event) => this.#onKey(event));
  }

  show(grid: Grid, format: Format): void {
    const [box, before] = [this.#active, this.#active?.result?.score];
    this.#format = format;
    this.#isRedrawing = true;
    this.#grid.show(grid);
    this.#isRedrawing = false;
    // What this window does to the cell, by Undo for one, it has seen.
    const isOwn = this.#ownSteps !== (this.#ownSteps = book.steps.count);
    if (box && isOwn && before !== box.result?.score) this.#seen = box.result?.score ?? null;
    if (box && !box.input.isConnected) this.#activate(undefined);
    this.#showDrafts();
  }

  closeKeypad(): void {
    this.#active?.input.blur();
    this.#showKeypad(false);
  }

  /** The cells follow the drafts, which can also be settled from outside the grid. */
  #showDrafts(): void {
    const was = this.#drafted;
    for (const box of was) box.draft = undefined;
    this.#drafted = this.#drafts.all.value.flatMap((draft) => {
      const row = this.#grid.boxes.find(([first]) => first.cell.id === draft.cell.id);
      const box = row?.find(({ cell }) => isSameTarget(cell, draft.cell));
      return box ? Object.assign(box, { draft }) : [];
    });
    for (const box of new Set([...was, ...this.#drafted])) {
      const { input, draft } = box;
      const value = !draft ? textOf(box) : draft.isStoring ? totalOf(draft.text) : draft.text;
      const isLeft = isTyped(box) && (box !== this.#active || draft?.why !== undefined);
      input.classList.toggle('typed', isTyped(box));
      if (isLeft || !isTyped(box)) input.ariaInvalid = isLeft ? 'true' : null;
      if (input.value !== value) input.value = value;
      if (!isTyped(box) && document.activeElement === input) input.select();
    }
    this.#describe();
  }

  #showKeypad(isShown: boolean): void {
    this.#keypad.hidden = !isShown;
    this.element.classList.toggle('thumbed', isShown);
    if (isShown) this.#active?.input.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  #describe(): void {
    const box = this.#active;
    const read = box && readTyped(box.input.value, this.#format);
    const sum = read && 'score' in read && read.counts ? ` = ${read.score}` : '';
    const where =
      box &&
      [text.cell(box.cell), box.board > 0 && text.onBoard(box.board)].filter(Boolean).join(', ');
    setText(this.#caption, box ? `${where}: ${box.input.value}${sum}` : text.howToType);
  }

  #refuse(box: Box, why: string): void {
    box.input.ariaInvalid = why ? 'true' : null;
    this.#fault.hidden = !why;
    setText(this.#fault, why ? `${text.cell(box.cell)}: ${why}` : '');
  }

  #activate(box: Box | undefined): void {
    this.#active = box;
    this.#focused.value = box?.cell;
    this.#fault.hidden = true;
  }

  #enter(target: EventTarget | null): void {
    const box = this.#grid.boxes.flat().find(({ input }) => input === target);
    // Back from another window, the typing goes on where it was.
    if (box && box === this.#active && isTyped(box)) return;
    this.#activate(box);
    if (!box) return this.#describe();
    const { draft, input, result } = box;
    this.#seen = draft ? scoreOf(draft.text) : (result?.score ?? null);
    if (!draft) input.value = textOf(box);
    else if (!draft.isStoring) this.#refuse(box, refusalOf(draft.text, this.#format));
    input.select();
    this.#describe();
  }

  #leave(): void {
    const box = this.#active;
    // Another window has come to the front, and the typing will go on afterwards.
    if (!box || (document.activeElement === box.input && !document.hasFocus())) return;
    if (this.#commit(box) && !box.draft) box.input.value = String(box.result?.score ?? '');
    this.#activate(undefined);
    this.#showDrafts();
  }

  #onTyped(): void {
    const box = this.#active;
    if (!box) return;
    const was = box.draft && isTyped(box) ? box.draft.was : this.#seen;
    this.#refuse(box, '');
    this.#drafts.set({ cell: box.cell, text: box.input.value, was });
  }

  /** As with keys, the first sign takes the place of what was there. */
  #change(to: (typed: string) => string): void {
    const box = this.#active;
    if (!box) return;
    const isFresh = !isTyped(box) || box.input.ariaInvalid === 'true';
    box.input.value = to(isFresh ? '' : box.input.value).slice(0, box.input.maxLength);
    this.#onTyped();
  }

  /** Says whether what is typed can stand. It is checked here, so that the next key finds the right cell. */
  #commit(box: Box): boolean {
    const { input, draft, result } = box;
    if (!draft || draft.isStoring) return true;
    const refusal = refusalOf(draft.text, this.#format);
    if (refusal) {
      this.#refuse(box, refusal);
      // To select would take the focus back from the cell that it is going to.
      if (document.activeElement === input) input.select();
      return false;
    }
    const typed = draft.text.trim();
    this.#seen = scoreOf(typed);
    // The same total again is no change, and neither is emptying a cell that was empty.
    const isSame = typed === String(draft.was ?? '') && draft.was === (result?.score ?? null);
    if (isSame || (typed === '' && draft.was === null)) this.#drafts.remove(draft);
    else void enterDraft(this.#key, this.#drafts, draft);
    return true;
  }

  #placeOf(box: Box): [row: number, column: number] {
    const row = this.#grid.boxes.findIndex((each) => each.includes(box));
    return [row, this.#grid.boxes[row].indexOf(box)];
  }

  #goTo(box: Box | undefined): void {
    box?.input.focus({ preventScroll: true });
    box?.input.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Down a game's column and on to the next game, past those who are not there. */
  #next(by: 1 | -1): void {
    const [box, { boxes }] = [this.#active, this.#grid];
    if (!box || !this.#commit(box)) return;
    const order = boxes[0].flatMap((_, column) => boxes.map((row) => row[column]));
    const at = order.indexOf(box);
    const ahead = by > 0 ? order.slice(at + 1) : order.slice(0, at).toReversed();
    this.#goTo(ahead.find(({ isAway, result }) => !isAway || result));
  }

  #onKey(event: KeyboardEvent): void {
    const [box, arrow] = [this.#active, ARROWS[event.key]];
    if (!box) return;
    if (event.key === 'Enter') this.#next(event.shiftKey ? -1 : 1);
    else if (event.key === 'Escape') {
      if (isTyped(box)) this.#drafts.remove(box.draft);
      this.#refuse(box, '');
      this.#enter(box.input);
    } else if (event.key === 'Tab') {
      if (this.#commit(box)) return;
    } else if (arrow && (arrow[0] !== 0 || !isTyped(box))) {
      const [row, column] = this.#placeOf(box);
      if (this.#commit(box)) this.#goTo(this.#grid.boxes[row + arrow[0]]?.[column + arrow[1]]);
    } else return;
    event.preventDefault();
  }
}
