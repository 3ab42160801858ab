// The fields that scores are typed in, and the card that holds them with its keypad.
import { computed, useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { readTyped } from '../../../worker/score-sheet/event/typed.ts';
import { Message } from '../../shell/ui/controls.tsx';
import { cellName } from '../naming.ts';
import type { Block, Box } from './boxes.ts';
import { isTyped, LONGEST_TYPED, textOf, type Entry, type Mark } from './entry.ts';
import { Keypad } from './keypad.tsx';
import { eventWords as text } from './words.ts';

function hintOf({ isAway, board, cell }: Box): string {
  if (isAway) return '–';
  // A match has its board over it.
  return board > 0 && !cell.round.includes('.') ? text.onBoard(board) : '';
}

/** What takes the place of the active cell's text is selected, so that the next key replaces it. */
function select(input: HTMLInputElement | null): void {
  if (input && input === document.activeElement) input.select();
}

function Cell({ box, mark = {} }: { box: Box; mark?: Mark }): VNode {
  const isDropped = box.game?.isDropped && !mark.draft;
  return (
    <td>
      <input
        ref={mark.isActive && !isTyped(mark.draft) ? (input) => select(input) : undefined}
        class={isTyped(mark.draft) ? 'cell typed' : isDropped ? 'cell dropped' : 'cell'}
        data-cell={box.name}
        inputMode="none"
        autocomplete="off"
        maxLength={LONGEST_TYPED}
        placeholder={hintOf(box)}
        title={isDropped ? text.isDropped : undefined}
        aria-label={cellName(box.cell)}
        aria-invalid={mark.isWrong || undefined}
        value={textOf(box, mark)}
      />
    </td>
  );
}

const lookOf = ({ name, cell, game, board, isAway }: Box): string =>
  `${name} ${cell.player} ${cell.playOff} ${game?.score} ${game?.counts} ${game?.isDropped} ${board} ${isAway}`;

/** Every entry gives a whole new event, and every key new marks. A line that looks the same is not drawn again. */
export function Cells({ boxes, entry: { marks } }: { boxes: Box[]; entry: Entry }): VNode[] {
  const look = boxes.map(lookOf).join();
  const ifMarked = (): typeof marks.value | null =>
    boxes.some(({ name }) => marks.value.has(name)) ? marks.value : null;
  const own = useMemo(() => computed(ifMarked), [look]).value;
  return useMemo(
    () => boxes.map((box) => <Cell key={box.name} box={box} mark={own?.get(box.name)} />),
    [look, own],
  );
}

function captionOf(box: Box, entry: Entry): string {
  const typed = textOf(box, entry.marks.value.get(box.name));
  const read = readTyped(typed, 'federation', box.span);
  const sum = 'score' in read && read.counts && typed !== String(read.score);
  const where = [
    cellName(box.cell),
    box.span > 1 && box.span !== box.cell.span && text.totalOf(box.span),
    box.board > 0 && text.onBoard(box.board),
  ];
  return `${where.filter(Boolean).join(', ')}: ${typed}${sum ? ` = ${read.score}` : ''}`;
}

function Dock({ entry, how, news }: Pick<Props, 'entry' | 'how' | 'news'>): VNode {
  const [box, refusal] = [entry.active.value, entry.refusal.value];
  return (
    // The cell keeps the focus while its keys are pressed.
    <div class="dock" onMouseDown={(event) => event.preventDefault()}>
      {news !== undefined && (
        <p class="message attention" role="status" hidden={!news}>
          {news}
        </p>
      )}
      <p class="caption">{box ? captionOf(box, entry) : how}</p>
      <Message text={box && refusal ? `${cellName(box.cell)}: ${refusal}` : false} />
      {entry.hasKeypad.value && <Keypad entry={entry} />}
    </div>
  );
}

/** Scrolls both ways, with an arrow at its edge for as long as there is more to the right. */
export function Sideways({ children }: { children: ComponentChildren }): VNode {
  const [scroller, more] = [
    useRef<HTMLDivElement>(null),
    useSignal<'columns' | 'last' | null>(null),
  ];
  function look(): void {
    const { scrollLeft = 0, clientWidth = 0, scrollWidth = 0 } = scroller.current ?? {};
    const beyond = scrollWidth - scrollLeft - clientWidth;
    const last = scroller.current?.querySelector('tr > :last-child')?.clientWidth ?? 0;
    more.value = beyond <= 8 ? null : beyond < last ? 'last' : 'columns';
  }
  useEffect(() => {
    const [observer, own] = [new ResizeObserver(look), scroller.current as HTMLElement];
    for (const each of [own, ...own.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="sideways" data-more={more.value}>
      <div class="listing" ref={scroller} onScroll={look}>
        {children}
      </div>
    </div>
  );
}

interface Props {
  entry: Entry;
  blocks: Block[];
  /** What to type, for as long as no cell is chosen. */
  how: string;
  /** What needs the organiser, and may be out of view. */
  news?: string;
  children: ComponentChildren;
}

export function Entering({ entry, blocks, children, ...dock }: Props): VNode {
  const hasKeypad = entry.hasKeypad.value;
  entry.willShow(blocks);
  useLayoutEffect(() => entry.shown());
  useLayoutEffect(() => {
    entry.showFirstOpen();
    return () => entry.hide();
  }, [entry]);
  useLayoutEffect(() => entry.showActive(), [entry, hasKeypad]);
  return (
    <section class={hasKeypad ? 'card entering thumbed' : 'card entering'}>
      <div {...entry.listeners}>{children}</div>
      <Dock entry={entry} {...dock} />
    </section>
  );
}
