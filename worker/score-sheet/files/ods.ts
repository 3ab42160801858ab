// What SheetJS does not tell of an .ods file: what is hidden, and how far repeated cells reach.
import type { Grid } from './grid.ts';

export type Outline = Pick<Grid, 'isHidden' | 'hiddenRows' | 'hiddenColumns'> & { cells: number };

const HIDING_STYLE =
  /<style:style [^<>]*?style:name="([^"]*)"[^<>]*>\s*<style:table-properties [^<>]*table:display="false"/g;
const TAG = /<table:(table|table-row|table-column|(?:covered-)?table-cell)([\s/][^<>]*)?>/g;
/** As many as a sheet has columns. No longer run of equal rows holds games. */
const LONGEST_RANGE = 16_384;

function addRange(to: Set<number>, first: number, length: number): void {
  for (let at = 0; at < Math.min(length, LONGEST_RANGE); at++) to.add(first + at);
}

/** One for each sheet, in order. */
export function outlinesOf(content: string): Outline[] {
  const hiding = new Set([...content.matchAll(HIDING_STYLE)].map(([, name]) => name));
  const outlines: Outline[] = [];
  let [firstRow, rows, columns, widest, isRowHidden] = [0, 0, 0, 0, false];
  for (const [, tag, attributes = ''] of content.matchAll(TAG)) {
    const times = Number(/-repeated="(\d+)"/.exec(attributes)?.[1] ?? 1);
    const isHidden = /table:visibility="(?:collapse|filter)"/.test(attributes);
    const outline = outlines.at(-1);
    if (tag === 'table' || !outline) {
      const style = /table:style-name="([^"]*)"/.exec(attributes)?.[1] ?? '';
      const [hiddenRows, hiddenColumns] = [new Set<number>(), new Set<number>()];
      outlines.push({ isHidden: hiding.has(style), hiddenRows, hiddenColumns, cells: 0 });
      rows = columns = widest = 0;
    } else if (tag === 'table-row') {
      [firstRow, rows, columns, isRowHidden] = [rows, rows + times, 0, isHidden];
    } else if (tag === 'table-column') {
      if (isHidden) addRange(outline.hiddenColumns, columns, times);
      columns += times;
    } else {
      columns += times;
      if (attributes.endsWith('/')) continue;
      widest = Math.max(widest, columns);
      outline.cells = rows * widest;
      if (isRowHidden) addRange(outline.hiddenRows, firstRow, rows - firstRow);
      isRowHidden = false;
    }
  }
  return outlines;
}
