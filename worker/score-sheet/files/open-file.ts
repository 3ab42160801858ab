// The file that is being previewed. Each call brings its bytes, so a new worker merely reads it again.
import { during, type Tell } from '../../progress.ts';
import { findingsIn, type Findings } from './findings.ts';
import type { Grid } from './grid.ts';
import { readGrids } from './grids.ts';
import type { SheetFault } from './reasons.ts';
import type { Terms } from './terms.ts';
import { isWorkbook } from './workbook.ts';

interface OpenFile {
  bytes: Uint8Array;
  grids: Promise<Grid[] | SheetFault>;
  last?: { terms: string; found: Findings | SheetFault };
}

let open: OpenFile | undefined;

function areSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** Unpacks a file once, and reads it once for each set of terms. */
export async function findingsOf(
  bytes: Uint8Array,
  { columns, games, rows, cells, sheets, order, year, meant, today, zeros }: Terms,
  tell?: Tell,
): Promise<Findings | SheetFault> {
  const known = open && areSame(open.bytes, bytes) ? open : undefined;
  // A workbook is unpacked in one call of its library, which tells nothing meanwhile.
  const unpacked = known ? 0 : isWorkbook(bytes) ? 0.7 : 0.15;
  const file = known ?? (open = { bytes, grids: readGrids(bytes, during(0, unpacked, tell)) });
  const grids = await file.grids.catch((error: unknown) => {
    closeFile();
    throw error;
  });
  if ('code' in grids) return grids;
  const terms = { columns, games, rows, cells, sheets, order, year, meant, today, zeros };
  if (file.last?.terms !== JSON.stringify(terms))
    file.last = {
      terms: JSON.stringify(terms),
      found: findingsIn(grids, terms, during(unpacked, 1, tell)),
    };
  return file.last.found;
}

export function closeFile(): void {
  open = undefined;
}
