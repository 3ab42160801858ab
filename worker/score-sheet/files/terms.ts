import type { DateOrder } from './date-order.ts';
import type { Column } from './headings.ts';

/** How a file is to be read. */
export interface Terms {
  /** Every row must have its own date and four counts, as `readSheet` promises. */
  strict?: boolean;
  /** Whether a file without a header may be shown, for the organiser to name its columns. */
  asks?: boolean;
  /** What the organiser says that a column holds, by `columnId`. Null is nothing of use. */
  roles?: Record<string, Column | null>;
  order?: DateOrder;
  /** The sheets of a workbook that are not wanted. */
  skipped?: string[];
}

/** The same for a column in every table that has it there. */
export const columnId = (heading: string, at: number): string => `${at} ${heading.slice(0, 80)}`;
