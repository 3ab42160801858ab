import type { Tell } from '../../progress.ts';
import { faultInBytes, type Grid } from './grid.ts';
import type { SheetFault } from './reasons.ts';
import { isWorkbook, readWorkbook } from './workbook.ts';

/** The sheets of a workbook, or a CSV file as one. Each kind loads only its own libraries. */
export async function readGrids(bytes: Uint8Array, tell?: Tell): Promise<Grid[] | SheetFault> {
  const flaw = faultInBytes(bytes);
  if (flaw) return flaw;
  return isWorkbook(bytes) ? readWorkbook(bytes) : (await import('./csv.ts')).readCsv(bytes, tell);
}
