import { fault, refuse, type Refusal } from '../../contract.ts';
import { worded } from '../../wording.ts';
import { findingsIn, isHarmless, type Finding, type Findings } from './findings.ts';
import { faultInBytes, readCsv, type Grid } from './grid.ts';
import { excerpt, REASONS, type SheetFault } from './reasons.ts';
import type { ResultRow, Results, SheetResult, SheetRow } from './row.ts';
import { isWorkbook, readWorkbook } from './workbook.ts';

const MOST_NAMED = 10;

/** The sheets of a workbook, or a CSV file as one. */
export async function readGrids(bytes: Uint8Array): Promise<Grid[] | SheetFault> {
  const flaw = faultInBytes(bytes);
  if (flaw) return flaw;
  if (isWorkbook(bytes)) return readWorkbook(bytes);
  const grid = readCsv(bytes, {});
  return 'code' in grid ? grid : [grid];
}

/** A program cannot be shown what was left out, so it gets all of a file's games or none. */
function whole(found: Findings | SheetFault): Finding[] | Refusal {
  if ('code' in found) return refuse(worded(REASONS, found));
  const faulty = found.leftOut.filter((each) => !isHarmless(each));
  if (faulty.length === 0) return found.rows;
  const { sheet, why } = faulty.find((each) => each.why.code !== 'disagree') ?? faulty[0];
  const where = sheet && `Sheet “${excerpt(sheet)}”: `;
  if (why.code !== 'disagree') return refuse(where + worded(REASONS, why));
  const alike = faulty.filter((each) => each.sheet === sheet);
  const named = alike.splice(0, MOST_NAMED).flatMap((each) => each.why.values.slice(1));
  return refuse(where + worded(REASONS, fault('disagree', alike.length, ...named)));
}

const gamesOf = ({ player, date, games }: Finding): ResultRow[] =>
  games.map(({ counts, score }) => ({ player, date, counts, score }));

/** Reads a CSV score sheet, and recomputes each score. It never throws. */
export function readSheet(bytes: Uint8Array): SheetResult {
  const terms = { strict: true };
  const grid =
    faultInBytes(bytes) ?? (isWorkbook(bytes) ? fault('workbook') : readCsv(bytes, terms));
  const rows = whole('code' in grid ? grid : findingsIn([grid], terms));
  // On strict terms, each game has its date and its counts.
  return Array.isArray(rows) ? { ok: true, rows: rows.flatMap(gamesOf) as SheetRow[] } : rows;
}

/** Reads results as clubs keep them, from CSV or .xlsx. It never throws. */
export async function readResults(bytes: Uint8Array): Promise<Results> {
  const grids = await readGrids(bytes);
  const rows = whole('code' in grids ? grids : findingsIn(grids, {}));
  return Array.isArray(rows) ? { ok: true, rows: rows.flatMap(gamesOf) } : rows;
}
