// The sheet as it is, a page at a time, with what each cell was taken for.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SheetPage, ShownRow } from '../../../../worker/score-sheet/files/sheet-page.ts';
import { lettersOf, PAGE } from '../../../../worker/score-sheet/files/terms.ts';
import { Choice, SwitchRow } from '../../../shell/ui/controls.tsx';
import { fileWords as text } from '../words.ts';
import { NumberField, Steps, type Props } from './parts.tsx';
import { showRoles } from './roles.tsx';
import type { PreviewState } from './state.ts';
import styles from './sheet-view.module.css';

const MOVES: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** One stop for the Tab key. Within it, places count from the page's corner, where the letters and numbers meet. */
function Cells({
  state,
  page,
  signal,
}: {
  state: PreviewState;
  page: SheetPage;
  signal: AbortSignal;
}): VNode {
  const { sheet, rows, tables } = page;
  const target = state.target.value;
  const cursor = useSignal([1, 1]);
  const table = useRef<HTMLTableElement>(null);
  const cellAt = (y: number, x: number): HTMLElement | undefined =>
    table.current?.rows[y]?.cells[x];
  const [height, width] = [rows.length, rows[0].cells.length];
  const [y, x] = [Math.min(cursor.value[0], height), Math.min(cursor.value[1], width)];
  const [targetY, targetX] = [target.row - page.row + 1, target.column - page.column + 1];
  const main =
    rows[targetY - 1]?.role === 'player'
      ? rows[targetY - 1]
      : (rows.find(({ role }) => role === 'player') ?? rows[0]);

  useLayoutEffect(() => {
    const [cell, frame] = [cellAt(targetY, targetX), table.current?.parentElement];
    if (!cell || !frame) return;
    cursor.value = [targetY, targetX];
    // Only this frame moves, so that the question above it stays in view.
    const beyond = (start: number, size: number, room: number): number =>
      start + size > room ? start + size / 2 - room / 2 : 0;
    frame.scrollTo(
      beyond(cell.offsetLeft, cell.offsetWidth, frame.clientWidth),
      beyond(cell.offsetTop, cell.offsetHeight, frame.clientHeight),
    );
    if (target.takesFocus) cell.focus();
  }, [target]);

  function choose(down: number, right: number): void {
    const row: ShownRow | undefined = rows[down - 1];
    const column = tables[(row ?? main).table][right - 1];
    const at = { sheet, row: page.row + down - 1, column: page.column + right - 1 };
    if (row || column) showRoles(state, at, { column, row: row?.role }, signal);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move) cellAt(y + move[0], x + move[1])?.focus();
    else if (event.key === 'Enter' || event.key === ' ') choose(y, x);
    else return;
    event.preventDefault();
  }

  const stop = (down: number, right: number): object => ({
    tabindex: down === y && right === x ? 0 : -1,
    onFocus: () => (cursor.value = [down, right]),
    onClick: () => choose(down, right),
  });
  const asked = new Set(
    state.preview.value?.questions.items
      .flatMap((each) => [each, ...each.others])
      .filter((each) => each.sheet === sheet)
      .map(({ row, column }) => `${row} ${column}`),
  );

  return (
    <div class={styles.frame}>
      <table
        ref={table}
        class={styles.cells}
        role="grid"
        aria-label={text.cells}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr>
            <td {...stop(0, 0)} />
            {tables[main.table].map(({ isHidden }, at) => (
              <th
                key={at}
                scope="col"
                aria-label={text.column(lettersOf(page.column + at))}
                {...stop(0, at + 1)}
              >
                {lettersOf(page.column + at)}
                {isHidden && <small>{text.hidden}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells, isHidden }, nth) => (
            <tr key={nth}>
              <th scope="row" aria-label={text.row(page.row + nth + 1)} {...stop(nth + 1, 0)}>
                {page.row + nth + 1}
                {isHidden && <small>{text.hidden}</small>}
              </th>
              {cells.map((cell, at) => {
                const mark = asked.has(`${page.row + nth} ${page.column + at}`)
                  ? 'asked'
                  : cell.mark;
                // A title runs on over the empty cells beside it, as in a spreadsheet.
                const runsOn =
                  cells.length > at + 3 && cells.every((each) => each === cell || each.text === '');
                return (
                  <td
                    key={at}
                    class={runsOn ? styles.runsOn : undefined}
                    data-mark={mark}
                    aria-selected={target.isMarked && nth + 1 === targetY && at + 1 === targetX}
                    {...stop(nth + 1, at + 1)}
                  >
                    <bdi>{cell.text}</bdi>{' '}
                    {mark && cell.text && (
                      <small>
                        {mark === 'game' && cell.games
                          ? text.ofGames(cell.games)
                          : text.marks[mark]}
                      </small>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Pages({ state, page }: { state: PreviewState; page: SheetPage }): VNode {
  const { sheet, row, column, height, width, rows } = page;
  const last = column + rows[0].cells.length - 1;
  return (
    <>
      {height > PAGE.rows && (
        <Steps
          labels={text.upDown}
          at={row / PAGE.rows}
          count={Math.ceil(height / PAGE.rows)}
          where={text.rowsOf(row + 1, row + rows.length, height)}
          onStep={(to) => state.show({ sheet, row: to * PAGE.rows, column })}
        />
      )}
      {width > PAGE.columns && (
        <Steps
          labels={text.leftRight}
          at={column / PAGE.columns}
          count={Math.ceil(width / PAGE.columns)}
          where={`${lettersOf(column)}–${lettersOf(last)}`}
          onStep={(to) => state.show({ sheet, row, column: to * PAGE.columns })}
        />
      )}
      {height > 4 * PAGE.rows && (
        <NumberField
          label={text.goToRow}
          min={1}
          max={height}
          onType={(to) => to && state.show({ sheet, row: to - 1, column })}
        />
      )}
    </>
  );
}

export function SheetView({
  state,
  preview,
  signal,
}: Props & { signal: AbortSignal }): VNode | null {
  const page = state.page.value;
  if (!page) return null;
  const { sheets } = preview;
  const told = state.answers.value.sheets;
  const { isHidden, isOn } = sheets[page.sheet];
  const names = sheets.map(
    (each, at) => [at, text.tab(each.name, each.isHidden, each.isOn)] as const,
  );
  const off = sheets.filter((each) => each.isHidden && !each.isOn).map(({ name }) => name);
  return (
    <>
      <h2>{text.asItIs}</h2>
      <p class="aside">
        {text.tapHow} {off.length > 0 && text.hiddenSheets(off)}
      </p>
      {(sheets.length > 1 || isHidden) && (
        <div class={styles.tabs}>
          <Choice
            label={text.sheetLabel}
            options={names}
            value={page.sheet}
            onChoose={(sheet) => state.show({ sheet, row: 0, column: 0 })}
          />
          <SwitchRow
            label={text.readSheet}
            hint=""
            get={() => told?.[page.sheet] ?? isOn}
            set={(on) => state.answer({ sheets: { ...told, [page.sheet]: on } })}
          />
        </div>
      )}
      <Cells state={state} page={page} signal={signal} />
      <Pages state={state} page={page} />
    </>
  );
}
