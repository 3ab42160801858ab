// Typing on the grid, by keys or by thumb.
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import type { Grid } from '../../../worker/score-sheet/event/view.ts';
import type { Format } from '../../../worker/score-sheet/formats.ts';
import { worded } from '../../../worker/wording.ts';
import { el, setText } from '../../shell/ui/dom.ts';
import { notify } from '../../shell/ui/notices.ts';
import { orSay } from '../clerk.ts';
import { attempt } from '../desk.ts';
import { words } from '../words.ts';
import { isTyped, RoundGrid, textOf, type Box } from './grid.ts';
import { keypad } from './keypad.ts';
import { eventWords as text } from './words.ts';

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Entry {
  readonly element: HTMLElement;
  readonly #key: string;
  readonly #grid = new RoundGrid();
  readonly #caption = el('p', { class: 'caption' }, text.howToType);
  readonly #fault = el('p', { class: 'message', role: 'alert', hidden: true });
  readonly #keypad: HTMLElement;
  #format: Format = 'classic';
  #active: Box | undefined;
  /** While the grid is rebuilt, the focus leaves a cell without the organiser meaning it to. */
  #isRedrawing = false;

  constructor(key: string) {
    this.#key = key;
    this.#keypad = keypad({
      type: (sign) => this.#change((typed) => typed + sign),
      erase: () => this.#change((typed) => typed.slice(0, -1)),
      next: () => this.#next(1),
      close: () => {
        this.#active?.input.blur();
        this.#showKeypad(false);
      },
    });
    const dock = el('div', { class: 'dock' }, this.#caption, this.#fault, this.#keypad);
    const grid = this.#grid.element;
    this.element = el('section', { class: 'card entering' }, grid, dock);
    this.#showKeypad(false);
    // The cell keeps the focus while its keys are pressed.
    dock.addEventListener('mousedown', (event) => event.preventDefault());
    grid.addEventListener('click', (event) => {
      if (event.target !== this.#active?.input) return;
      if (!isTyped(this.#active)) this.#active.input.select();
      if (matchMedia('(any-pointer: coarse)').matches) this.#showKeypad(true);
    });
    grid.addEventListener('focusin', ({ target }) => this.#isRedrawing || this.#enter(target));
    grid.addEventListener('focusout', () => this.#isRedrawing || this.#leave());
    grid.addEventListener('input', () => this.#onTyped());
    grid.addEventListener('keydown', (event) => this.#onKey(event));
  }

  show(grid: Grid, format: Format): void {
    this.#format = format;
    this.#isRedrawing = true;
    this.#grid.show(grid);
    this.#isRedrawing = false;
    const box = this.#active;
    if (box && !box.input.isConnected) {
      if (isTyped(box))
        notify(text.notEntered(box.input.value, text.cell(box.cell)), 'score-sheet');
      this.#active = undefined;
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

  #refuse(box: Box, why: string | null): void {
    box.input.ariaInvalid = why && 'true';
    this.#fault.hidden = !why;
    setText(this.#fault, why ? `${text.cell(box.cell)}: ${why}` : '');
  }

  #enter(target: EventTarget | null): void {
    const box = (this.#active = this.#grid.boxes.flat().find(({ input }) => input === target));
    if (box && !isTyped(box) && box.pending === 0) box.input.value = textOf(box);
    box?.input.select();
    if (box?.input.ariaInvalid) this.#commit(box);
    this.#describe();
  }

  #leave(): void {
    const box = this.#active;
    // Another window has come to the front, and the typing will go on afterwards.
    if (!box || (document.activeElement === box.input && !document.hasFocus())) return;
    if (this.#commit(box) && box.pending === 0) box.input.value = String(box.result?.score ?? '');
    this.#active = undefined;
    this.#describe();
  }

  #onTyped(): void {
    if (!this.#active) return;
    this.#active.input.classList.add('typed');
    this.#refuse(this.#active, null);
    this.#describe();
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
    if (!isTyped(box)) return true;
    const { input, cell } = box;
    const typed = input.value.trim();
    const read = typed === '' ? null : readTyped(typed, this.#format);
    if (read && 'code' in read) {
      this.#refuse(box, worded(words.refused, read));
      // To select would take the focus back from the cell that it is going to.
      if (document.activeElement === input) input.select();
      return false;
    }
    input.classList.remove('typed');
    // The same total again does not cost a game its counts.
    const isSame =
      box.pending === 0 &&
      read?.score === box.result?.score &&
      (!read?.counts || `${read.counts}` === `${box.result?.counts}`);
    if (isSame) return true;
    box.pending++;
    const change = {
      kind: 'edit',
      key: this.#key,
      edit: { kind: 'score', cell, text: typed },
    } as const;
    const done = (): void => {
      if (--box.pending === 0 && !isTyped(box)) input.value = textOf(box);
      if (box === this.#active && !isTyped(box)) input.select();
    };
    input.value = String(read?.score ?? '');
    orSay(attempt(change, text.cell(cell)).finally(done));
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
      box.input.classList.remove('typed');
      this.#refuse(box, null);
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
